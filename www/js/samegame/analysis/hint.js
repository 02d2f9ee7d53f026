import { t } from "../../i18n/i18n.js";
import { scoreText } from "../rules.js";
import { cellName, groupName } from "../words.js";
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
    const outcome = await searchFrom(pool, session, moves, {
      seconds: HINT_SECONDS,
      alongside: true,
    }).result;
    if (!outcome || String(session.position.moves) !== String(moves)) return undefined;
  }
  const best = session.history.bestKnown(moves);
  const step = best && session.history.groupAt(...best.moves[moves.length])?.step;
  if (!step) return undefined;
  session.markHelped();
  board.mark(step.cell);
  return t(best.proved ? "hint.proved" : "hint.found", {
    group: groupName(step, session.notes.palette),
    cell: cellName(step.cell),
    score: scoreText(session.start.rules, best.score),
  });
}
