/** Runs shares of searches in a worker, in short slices, so that it can hear other calls. */

import init, { SameGameSearch } from "../../pkg/gridfall.js";

/** @import { SameGameBoard, SameGameMove, SameGameRules, SameGameSettings } from "../../pkg/gridfall.js" */

const SLICE_SECONDS = 0.02;

/**
 * @typedef {object} Share
 * @property {SameGameBoard} board
 * @property {SameGameRules} rules
 * @property {SameGameSettings} settings
 * @property {SameGameMove[] | undefined} own
 * @property {SameGameMove[] | undefined} borrowed
 * @property {number} deadline As `Date.now()`, the one clock that threads share.
 */

/** The searches that have been neither stopped nor ended. @type {Map<number, SameGameSearch>} */
const running = new Map();

/**
 * Yields the best game and the worker's wasm memory after each slice. The game has its moves only
 * when it beats the one before.
 * @param {number} job
 * @param {Share} share
 */
export async function* runSearch(job, { board, rules, settings, own, borrowed, deadline }) {
  const { memory } = await init();
  const search = new SameGameSearch(board, rules, settings);
  running.set(job, search);
  // A message to ourselves lets others in between slices, which a resolved promise does not.
  const { port1, port2 } = new MessageChannel();
  if (own) search.offer(own);
  if (borrowed) search.borrow(borrowed);
  let best = search.best();
  for (;;) {
    yield { best, bytes: memory.buffer.byteLength };
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    const left = (deadline - Date.now()) / 1000;
    if (left <= 0 || search.isFinished() || !running.has(job)) break;
    search.runSlice(SLICE_SECONDS, left);
    best = search.best(best.score);
  }
  running.delete(job);
  port1.close();
  search.free();
}

/** @param {number} job @param {SameGameMove[]} moves A better game from another worker. */
export function offerGame(job, moves) {
  running.get(job)?.offer(moves);
}

/** @param {number} job */
export function stopSearch(job) {
  running.delete(job);
}
