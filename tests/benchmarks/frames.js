// The frame rate while a 50×50 SameGame board falls: node tests/benchmarks/frames.js

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { Player } from "../support/samegame.js";
import { serve } from "../support/server.js";

const SIDE = 50;
const MOVES = 12;
/** A move's three beats take at least this long. */
const MOVE_MS = 250;
const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
};

/** The worst case: a move at the bottom left removes a whole row, so every other tile falls. */
const ROWS = Array.from({ length: SIDE }, (_, row) =>
  Array.from({ length: SIDE }, (_, column) =>
    row >= SIDE - MOVES ? "DE"[row % 2] : "ABC"[(column + 2 * row) % 3],
  ).join(""),
);

/** Makes a move, and returns the times between the frames from then on. */
function timeFrames(canvas, duration) {
  return new Promise((resolve) => {
    const times = [];
    const frame = (now) => {
      if (times.push(now) === 1)
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      if (now - times[0] < duration) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    };
    requestAnimationFrame(frame);
  });
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const table = {};
  for (const [name, screen] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block", ...screen });
    const player = await Player.open(page, ROWS);
    await player.grid();
    const gaps = [];
    for (let move = 0; move < MOVES; move++)
      gaps.push(...(await player.board.evaluate(timeFrames, MOVE_MS)));
    await player.expectTiles(SIDE * (SIDE - MOVES));
    gaps.sort((a, b) => a - b);
    const tenths = (value) => Number(value.toFixed(1));
    table[name] = {
      "frames a second": tenths((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)),
      "95th percentile (ms)": tenths(gaps[Math.floor(0.95 * gaps.length)]),
      "longest (ms)": tenths(gaps.at(-1)),
    };
    await page.close();
  }
  console.table(table);
} finally {
  await browser.close();
  site.close();
}
