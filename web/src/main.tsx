import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import { render } from "preact";
import { startRacing } from "./features/race/session";
import { connection, startSession } from "./net/session";
import { startFeedback } from "./shared/game/feedback";
import { LiveGame } from "./shared/game/liveGame";
import { App } from "./shell/App";
import { followLanguage, followTheme } from "./shell/appearance";

function start(): void {
  const game = new LiveGame(connection);
  startFeedback(connection);
  startRacing();
  startSession();
  document.body.replaceChildren();
  render(<App game={game} />, document.body);
}

followTheme();
followLanguage().then(start, () => document.body.replaceChildren("Minewire could not be loaded. Reload the page."));
