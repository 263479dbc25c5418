import { render } from "preact";
import "./styles/base.css";

render(<h1>Minewire</h1>, document.body);
