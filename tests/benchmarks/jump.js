// The time to answer a 50×50 Jump board in the browser: node tests/benchmarks/jump.js

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { serve } from "../support/server.js";

/** Runs in the page. The times include passing the board in and the whole witness out. */
async function measure() {
  const engine = await import("./pkg/gridfall.js");
  await engine.default();
  const size = { rows: 50, columns: 50 };
  const boards = {
    "long finite game": engine.generateJump({ ...size, kind: "longest", difficulty: "hard" }, 1),
    "hidden loop": engine.generateJump({ ...size, kind: "cycle", difficulty: "hard" }, 1),
    "all ones (deepest)": { ...size, cells: new Uint8Array(2500).fill(1) },
  };
  // The clock is coarse, so each sample times many runs.
  const RUNS = 50;
  const rows = Object.entries(boards).map(([name, board]) => {
    const samples = Array.from({ length: 9 }, () => {
      const began = performance.now();
      for (let run = 0; run < RUNS; run++) engine.solveJump(board);
      return (performance.now() - began) / RUNS;
    });
    const median = samples.sort((a, b) => a - b)[4];
    return [
      name,
      { answer: engine.solveJump(board).answer, "median (ms)": Number(median.toFixed(3)) },
    ];
  });
  return Object.fromEntries(rows);
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  console.table(await page.evaluate(measure));
} finally {
  await browser.close();
  site.close();
}
