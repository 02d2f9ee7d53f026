// `results.json` is what `program.js` gave with the first release.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as gridfall from "../../www/pkg/gridfall.js";
import { inRepository } from "../support/files.js";
import * as program from "./program.js";

const released = JSON.parse(readFileSync(inRepository("tests/released/results.json")));

const plain = (_, value) =>
  ArrayBuffer.isView(value) ? { [value.constructor.name]: [...value] } : value;

for (const [part, run] of Object.entries(program)) {
  test(`the first release's wasm exports for ${part} give what they gave`, async () => {
    await gridfall.default({
      module_or_path: readFileSync(inRepository("www/pkg/gridfall_bg.wasm")),
    });
    expect(JSON.parse(JSON.stringify(run(gridfall), plain))).toMatchObject(released[part]);
  });
}
