/** @import { SameGameMove } from "../../../pkg/gridfall.js" */
/** @import { Outcome, Request } from "../../engine/job.js" */
/** @import { SearchPool } from "../../engine/pool.js" */
/** @import { Session } from "../session.js" */

/**
 * Searches on from some opening moves. Outcomes are given as whole games from the start of the
 * board, and the last is replayed and learned by the session's history.
 * @param {SearchPool} pool
 * @param {Session} session
 * @param {SameGameMove[]} opening
 * @param {Pick<Request, "seconds" | "algorithm" | "seed" | "onProgress"> & { known?: SameGameMove[] | null }} options
 *   `known` is the game to improve on: the best known, unless another or null is given.
 * @returns {{ stop: () => void, result: Promise<Outcome | undefined> }} Undefined if the board
 *   was replaced meanwhile.
 */
export function searchFrom(pool, session, opening, { known, onProgress, ...options }) {
  const { history, signal } = session;
  const toBeat = known === undefined ? history.bestKnown(opening)?.moves : known;
  const { board, rules, points } = history.replay(opening);

  /** @param {Outcome} outcome @returns {Outcome} */
  const whole = (outcome) => ({
    ...outcome,
    moves: [...opening, ...outcome.moves],
    score: points + outcome.score,
    bound: points + outcome.bound,
  });

  const job = pool.solve({
    ...options,
    board,
    rules,
    known: toBeat?.slice(opening.length),
    onProgress: (outcome) => signal.aborted || onProgress?.(whole(outcome)),
  });
  const stop = () => job.stop();
  signal.addEventListener("abort", stop);

  async function finish() {
    try {
      const outcome = whole(await job.result);
      if (signal.aborted) return undefined;
      history.learn(outcome.moves, outcome.proved ? opening.length : undefined);
      return outcome;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  return { stop, result: finish() };
}
