import { render } from "preact";
import { App } from "./app.js";

document.getElementById("unsupported")?.remove();
render(<App />, document.body);
