/** @import { SameGameMove } from "../../../pkg/gridfall.js" */
/** @import { Outcome, Request } from "../../engine/job.js" */
/** @import { SearchPool } from "../../engine/pool.js" */
/** @import { Session } from "../session.js" */

/**
 * Searches on from some opening moves. The session's history replays and learns the outcome.
 * @param {SearchPool} pool
 * @param {Session} session
 * @param {SameGameMove[]} start
 * @param {Omit<Request, "board" | "rules" | "start"> & { alongside?: boolean }} options Unless
 *   `borrowed` is named, `auto` may borrow the best game known.
 * @returns {{ stop: () => void, result: Promise<Outcome | undefined> }} Undefined if the board
 *   was replaced meanwhile.
 */
export function searchFrom(pool, session, start, { alongside, onProgress, ...options }) {
  const { history, signal } = session;
  const job = pool[alongside ? "solveAlongside" : "solve"]({
    board: session.start.board,
    rules: session.start.rules,
    start,
    borrowed: history.bestKnown(start)?.moves,
    onProgress: (outcome) => signal.aborted || onProgress?.(outcome),
    ...options,
  });
  const stop = () => job.stop();
  signal.addEventListener("abort", stop);

  async function finish() {
    try {
      const outcome = await job.result;
      if (signal.aborted) return undefined;
      history.learn(outcome.moves, outcome.proved ? start.length : undefined);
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
