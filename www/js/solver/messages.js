/** What the pool and its workers say to each other. Each message names its job, by `id`. */

/** @import { SameGameBoard, SameGameMove, SameGameReport, SameGameRules, SameGameSettings } from "../../pkg/gridfall.js" */

/**
 * @typedef {object} Start
 * @property {"start"} type
 * @property {number} id
 * @property {SameGameBoard} board
 * @property {SameGameRules} rules
 * @property {SameGameSettings} settings
 * @property {SameGameMove[] | undefined} known A game to improve on.
 * @property {number} deadline As `Date.now()`, the one clock that threads share.
 */

/**
 * @typedef {Start
 *   | { type: "load", module: WebAssembly.Module }
 *   | { type: "offer", id: number, moves: SameGameMove[] }
 *   | { type: "slice" | "stop", id: number }} Order
 */

/**
 * @typedef {object} Progress
 * @property {"report"} type
 * @property {number} id
 * @property {SameGameReport} best It has moves only when it beats this worker's last report.
 * @property {boolean} ended
 * @property {number} bytes The worker's wasm memory.
 */

/** @typedef {Progress | { type: "ready" } | { type: "failed", reason: string }} Reply */

export {};
