import { messageOf } from "../../errors.js";
import { t } from "../../i18n/i18n.js";
import { scoreText } from "../rules.js";
import { leftovers, sentences } from "../words.js";
import { ALGORITHMS, algorithmName, Comparison } from "./comparison.js";
import { searchFrom } from "./search.js";
import { createSolverCard } from "./solver-card.js";

/** @import { SameGameAlgorithm, SameGameMove } from "../../../pkg/gridfall.js" */
/** @import { Outcome } from "../../engine/job.js" */
/** @import { State } from "../../shell/contract.js" */

/** How often a running search's card is drawn again when its score has not changed. */
const REDRAW_MS = 100;

/**
 * Solve, Stop, "keep searching" and the comparison of algorithms.
 * @param {import("../../engine/pool.js").SearchPool} pool
 * @param {import("../session.js").Session} session
 * @param {{ report: (state: State, message: string) => void } & Record<"onSolved" | "watch" | "follow", () => void>} view
 */
export function createSolver(pool, session, view) {
  const comparison = new Comparison(session);
  const card = createSolverCard(session, comparison.element, {
    watch: () => goToSolution(view.watch),
    follow: () => goToSolution(view.follow),
    keepSearching: () => run([latest], { goesOn: true }),
    compare: () => solve(ALGORITHMS),
  });
  /** The moves that the searches start after. @type {SameGameMove[]} */
  let opening = [];
  /** The best of every search from there, so it never falls. @type {Outcome | undefined} */
  let best;
  /** @type {SameGameAlgorithm} */
  let latest = "auto";
  /** Stops the running search. @type {(() => void) | undefined} */
  let stop;
  let seed = 0;

  /** @param {SameGameAlgorithm[]} algorithms */
  function solve(algorithms) {
    // A finished game has nothing left to solve, so its start is taken.
    if (session.position.over) session.seek(0);
    if (String(session.position.moves) !== String(opening)) forget(session.position.moves);
    for (const algorithm of algorithms) comparison.runs.delete(algorithm);
    return run(algorithms, { goesOn: false });
  }

  /** @param {SameGameMove[]} moves The new opening. */
  function forget(moves) {
    [opening, best] = [moves, undefined];
    comparison.runs.clear();
  }

  /** Runs algorithms in turn. @param {SameGameAlgorithm[]} algorithms @param {{ goesOn: boolean }} options */
  async function run(algorithms, { goesOn }) {
    if (stop) return;
    const { signal } = session;
    /** @type {string[]} */
    const deaths = [];
    // The score is on show from the first moment, even if the page is left before the end.
    session.markHelped();
    try {
      for (const algorithm of algorithms) {
        latest = algorithm;
        view.report(
          "solving",
          algorithm === "auto"
            ? t("solver.searching")
            : t("solver.searchingWith", { algorithm: algorithmName(algorithm) }),
        );
        const outcome = await search(algorithm, { goesOn, mayBorrow: algorithms.length === 1 });
        if (!outcome || signal.aborted) return;
        deaths.push(...outcome.deaths);
        if (outcome.stopped) break;
      }
      conclude(algorithms.length === 1, deaths);
    } catch (error) {
      view.report("error", t("solver.failed", { cause: messageOf(error) }));
    } finally {
      if (!signal.aborted) rest();
    }
  }

  /** @param {SameGameAlgorithm} algorithm @param {{ goesOn: boolean, mayBorrow: boolean }} options */
  function search(algorithm, { goesOn, mayBorrow }) {
    const seconds = card.seconds();
    const before = goesOn ? comparison.runs.get(algorithm) : undefined;
    const earlier = { seconds: before?.seconds ?? 0, nodes: before?.nodes ?? 0 };
    let drawnAt = 0;

    /** @param {Outcome} outcome */
    function onProgress(outcome) {
      const improved = !best || outcome.score > best.score;
      if (!best || improved) best = { ...outcome };
      best.proved ||= outcome.proved;
      comparison.record(algorithm, {
        ...outcome,
        seconds: earlier.seconds + outcome.seconds,
        nodes: earlier.nodes + outcome.nodes,
      });
      if (!improved && performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      card.show(best, outcome.seconds / seconds);
      comparison.draw(earlier.seconds + seconds);
    }

    const options = { seconds, algorithm, seed: seed++, own: before?.moves, onProgress };
    const job = searchFrom(
      pool,
      session,
      opening,
      mayBorrow ? options : { ...options, borrowed: undefined },
    );
    stop = job.stop;
    card.show(best, 0);
    return job.result;
  }

  /** @param {boolean} wasAlone Whether one algorithm ran. @param {string[]} deaths */
  function conclude(wasAlone, deaths) {
    if (!best) return;
    const { rules } = session.start;
    const known = session.history.bestKnown(opening);
    best.proved ||= Boolean(known?.proved && known.score === best.score);
    view.onSolved();
    session.addSolution(best.moves);
    const own = comparison.runs.get(latest)?.score ?? best.score;
    const values = { score: scoreText(rules, best.score), move: opening.length };
    const verdict = best.proved ? "proved" : "found";
    // Only under these rules does the best game leave the fewest tiles.
    const isHopeless = best.proved && best.left > 0 && rules === "clear";
    view.report(
      "done",
      sentences(
        wasAlone &&
          own < best.score &&
          t("solver.weaker", { algorithm: algorithmName(latest), score: scoreText(rules, own) }),
        t(opening.length ? `solver.${verdict}After` : `solver.${verdict}`, values),
        isHopeless ? t("solver.hopeless") : leftovers({ rules, left: best.left }),
        deaths.length > 0 && t("solver.workerDied", { cause: deaths[0] }),
      ),
    );
  }

  function rest() {
    stop = undefined;
    card.show(best);
    comparison.draw();
  }

  /** Puts the solution ahead: from here if the board is on its way, or else from its start. @param {() => void} then */
  function goToSolution(then) {
    if (!best) return;
    const { moves, over } = session.position;
    const isOnIt = !over && String(best.moves.slice(0, moves.length)) === String(moves);
    session.follow(best.moves, isOnIt ? moves.length : opening.length);
    then();
  }

  session.subscribe(({ kind }) => {
    if (kind !== "board") return;
    seed = 0;
    forget([]);
    rest();
  });

  return { element: card.element, solve: () => solve([card.algorithm()]), stop: () => stop?.() };
}
