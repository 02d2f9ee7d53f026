/** Personal bests: one for each daily board, and one for each size, number of colours and rules. */

import { deviceStore } from "../../library/store.js";

/** @import { Session } from "../session.js" */

/** @typedef {{ daily: string } | { width: number, height: number, colours: number, rules: string }} Kind */

/** @param {Kind} kind */
function keyOf(kind) {
  if ("daily" in kind) return `best.daily.${kind.daily}`;
  return `best.${kind.width}x${kind.height}.${kind.colours}.${kind.rules}`;
}

/** @param {Session} session @returns {Kind} */
export function kindOf({ notes: { daily }, start: { board, rules } }) {
  if (daily) return { daily };
  const colours = new Set(board.cells.filter((colour) => colour >= 0)).size;
  return { width: board.width, height: board.height, colours, rules };
}

/** @param {Kind} kind */
export function personalBest(kind) {
  const best = deviceStore.read(keyOf(kind));
  return typeof best === "number" ? best : undefined;
}

/**
 * Keeps a finished game's score if it is a best, and says whether it was.
 * @param {Session} session
 */
export function recordBest(session) {
  const { over, score } = session.position;
  if (!over || session.notes.helped) return false;
  const kind = kindOf(session);
  return score > (personalBest(kind) ?? -Infinity) && deviceStore.write(keyOf(kind), score);
}
