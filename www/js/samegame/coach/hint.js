import { cellName, groupName, leftovers } from "../words.js";
import { searchFrom } from "./search.js";

const HINT_SECONDS = 0.3;

/**
 * Marks the first move of the best game known from here, after a short search for a better one.
 * @param {import("../../engine/pool.js").SearchPool} pool
 * @param {import("../session.js").Session} session
 * @param {import("../board/board.js").Board} board
 * @returns {Promise<string | undefined>} The hint in words; nothing if the position has changed.
 */
export async function giveHint(pool, session, board) {
  const { moves, over } = session.position;
  if (over) return undefined;
  if (!session.history.bestKnown(moves)?.proved) {
    const outcome = await searchFrom(pool, session, moves, { seconds: HINT_SECONDS }).result;
    if (!outcome || String(session.position.moves) !== String(moves)) return undefined;
  }
  const best = session.history.bestKnown(moves);
  const step = best && session.history.groupAt(...best.moves[moves.length])?.step;
  if (!step) return undefined;
  session.note({ helped: true });
  board.mark(step.cell);
  const verdict = best.proved ? "proved optimal" : "best found";
  const move = `${groupName(step, session.notes.palette)} at ${cellName(step.cell)}`;
  return `Hint: take the ${move}. It leads to ${best.score} and ${leftovers(best.left)} (${verdict}).`;
}
