import { render } from "preact";
import { App } from "./app.js";
import { adoptHabits } from "./state/habits.js";

document.getElementById("unsupported")?.remove();
adoptHabits();
render(<App />, document.body);
