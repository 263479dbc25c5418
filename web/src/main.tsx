import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { applySettings } from "./app/settings";
import { startFeedback } from "./game/feedback";
import { startSession } from "./net/session";
import { startRacing } from "./race/session";

applySettings();
startFeedback();
startRacing();
startSession();
document.body.replaceChildren();
render(<App />, document.body);
