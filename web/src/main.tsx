import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { applySettings } from "./app/settings";
import { startFeedback } from "./game/feedback";
import { startSession } from "./net/session";

applySettings();
startFeedback();
startSession();
document.body.replaceChildren();
render(<App />, document.body);
