// The time to answer a 50×50 Jump board in the browser: node tests/benchmarks/jump.js

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { serve } from "../support/server.js";

/** Runs in the page. The times include passing the board in. */
async function measure() {
  const engine = await import("./pkg/gridfall.js");
  await engine.default();
  const size = { rows: 50, columns: 50 };
  const boards = {
    "long finite game": engine.generateJump({ ...size, kind: "longest", difficulty: "hard" }, 1),
    "hidden loop": engine.generateJump({ ...size, kind: "cycle", difficulty: "hard" }, 1),
    "all ones (deepest)": { ...size, cells: new Uint8Array(2500).fill(1) },
  };

  /** The median in milliseconds. The clock is coarse, so each sample times several runs. */
  function time(solve, board) {
    const RUNS = 10;
    const samples = Array.from({ length: 41 }, () => {
      const began = performance.now();
      for (let run = 0; run < RUNS; run++) solve(board);
      return (performance.now() - began) / RUNS;
    });
    return Number(samples.sort((a, b) => a - b)[20].toFixed(2));
  }

  const rows = Object.entries(boards).map(([name, board]) => [
    name,
    {
      answer: engine.summariseJump(board).answer,
      "solved (ms)": time(engine.summariseJump, board),
      "with the witness as JS arrays (ms)": time(engine.solveJump, board),
    },
  ]);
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
