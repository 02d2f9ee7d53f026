// Node's `fetch` cannot read a file, so the solver is loaded here, on import.

import { readFileSync } from "node:fs";
import { initSync } from "./gridfall.js";

initSync({ module: readFileSync(new URL("gridfall_bg.wasm", import.meta.url)) });

export * from "./gridfall.js";
export { default } from "./gridfall.js";
