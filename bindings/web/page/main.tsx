import { render } from "preact";
import { App } from "./app.js";
import { startEngine } from "./engine/client.js";
import { listInUse, recallList } from "./lists/current.js";

const source = recallList().then(() => listInUse.value?.source);
void startEngine(source).then(() => render(<App />, document.getElementById("app") ?? document.body));
