/** Personal bests: one for each size, number of colours and rules. A daily has its own result. */

import { deviceStore } from "../../library/store.js";
import { colourCount } from "../saved.js";

/** @import { SameGamePosition } from "../../../pkg/gridfall.js" */
/** @typedef {{ width: number, height: number, colours: number, rules: string }} Kind */

/** @param {Kind} kind */
const keyOf = ({ width, height, colours, rules }) => `best.${width}x${height}.${colours}.${rules}`;

/** @param {SameGamePosition} start @returns {Kind} */
export const kindOf = ({ board, rules }) => ({
  width: board.width,
  height: board.height,
  colours: colourCount(board),
  rules,
});

/** @param {Kind} kind */
export function personalBest(kind) {
  const best = deviceStore.read(keyOf(kind));
  return typeof best === "number" ? best : undefined;
}

/** Keeps a score if it is a best, and says whether it was. @param {Kind} kind @param {number} score */
export function recordBest(kind, score) {
  return score > (personalBest(kind) ?? -Infinity) && deviceStore.write(keyOf(kind), score);
}
