import { messageOf } from "../../errors.js";
import { leftovers } from "../words.js";
import { ALGORITHMS, Race } from "./race.js";
import { searchFrom } from "./search.js";
import { createSolverCard } from "./solver-card.js";

/** @import { SameGameAlgorithm, SameGameMove, SameGameRules } from "../../../pkg/gridfall.js" */
/** @import { State } from "../../contract.js" */
/** @import { Outcome } from "../../engine/job.js" */

/** How often a running search's card is drawn again when its score has not changed. */
const REDRAW_MS = 100;

/**
 * Solve, Stop, "keep searching" and the comparison of algorithms.
 * @param {import("../../engine/pool.js").SearchPool} pool
 * @param {import("../session.js").Session} session
 * @param {{ report: (state: State, message: string) => void, play: () => void, setRules: (rules: SameGameRules) => void }} view
 */
export function createSolver(pool, session, view) {
  const race = new Race();
  const card = createSolverCard(session, race.element, {
    watch,
    keepSearching: () => best && run([best.algorithm], best.moves),
    compare: () => solve(ALGORITHMS.map(([algorithm]) => algorithm)),
    setRules: view.setRules,
  });
  /** The moves that the searches start after. @type {SameGameMove[]} */
  let opening = [];
  /** @type {(Outcome & { algorithm: SameGameAlgorithm }) | undefined} */
  let best;
  /** Stops the running search. @type {(() => void) | undefined} */
  let stop;
  let seed = 0;

  /** @param {SameGameAlgorithm[]} algorithms */
  function solve(algorithms) {
    // A finished game has nothing left to solve, so its start is taken.
    if (session.position.over) session.seek(0);
    const { moves } = session.position;
    if (String(moves) !== String(opening)) race.clear();
    for (const algorithm of algorithms) race.clear(algorithm);
    [opening, best] = [moves, undefined];
    // Each starts from nothing, so that the plot compares them fairly.
    run(algorithms, null);
  }

  /**
   * Runs algorithms in turn.
   * @param {SameGameAlgorithm[]} algorithms
   * @param {SameGameMove[] | null} known
   */
  async function run(algorithms, known) {
    const { signal } = session;
    /** @type {string[]} */
    const deaths = [];
    try {
      for (const algorithm of algorithms) {
        view.report(
          "solving",
          algorithm === "auto" ? "Searching…" : `Searching with ${algorithm}…`,
        );
        const outcome = await search(algorithm, known);
        if (!outcome || signal.aborted) return;
        deaths.push(...outcome.deaths);
        if (outcome.stopped) break;
      }
      conclude(deaths);
    } catch (error) {
      view.report(
        "error",
        `The solver’s workers failed (${messageOf(error)}). Your game is safe; Solve starts new ones.`,
      );
    } finally {
      if (!signal.aborted) rest();
    }
  }

  /** @param {SameGameAlgorithm} algorithm @param {SameGameMove[] | null} known */
  async function search(algorithm, known) {
    const seconds = card.seconds();
    const [earlier, nodes] = [race.seconds(algorithm), best?.nodes ?? 0];
    let drawnAt = 0;

    /** @param {Outcome} outcome */
    function onProgress(outcome) {
      const improved = outcome.score > (best?.score ?? -Infinity);
      if (improved || !best) best = { ...outcome, algorithm };
      best.nodes = nodes + outcome.nodes;
      best.bound = Math.min(best.bound, outcome.bound);
      best.proved ||= outcome.proved;
      race.record(algorithm, earlier + outcome.seconds, outcome.score);
      if (!improved && performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      card.show(best, outcome.seconds / seconds);
      race.draw(earlier + seconds);
    }

    const job = searchFrom(pool, session, opening, {
      seconds,
      algorithm,
      known,
      seed: seed++,
      onProgress,
    });
    stop = job.stop;
    card.show(best, 0);
    return job.result;
  }

  /** @param {string[]} deaths */
  function conclude(deaths) {
    if (!best) return;
    // Auto promises the strongest game, so a better one that was known before stands in.
    const known = session.history.bestKnown(opening);
    if (known && (best.algorithm === "auto" || known.score === best.score))
      Object.assign(best, known);
    session.addLine(best.moves);
    const from = opening.length ? ` after move ${opening.length}` : "";
    const verdict = `${best.proved ? "Proved optimal" : "Best found"}${from}: ${best.score}`;
    const fault = deaths.length ? ` A worker died (${deaths[0]}) and was replaced.` : "";
    // Only under these rules does the best game leave the fewest tiles.
    const hopeless = best.proved && best.left > 0 && session.start.rules === "clear";
    const ending = `${leftovers(best.left)}${hopeless ? ", so this position cannot be cleared" : ""}`;
    view.report("done", `${verdict}. It ${ending}.${fault}`);
  }

  function rest() {
    stop = undefined;
    card.show(best);
    race.draw();
  }

  function watch() {
    if (!best) return;
    session.follow(best.moves, opening.length);
    view.play();
  }

  session.subscribe(({ kind }) => {
    if (kind !== "board") return;
    [opening, best, seed] = [[], undefined, 0];
    race.clear();
    rest();
  });

  return {
    element: card.element,
    solve: () => solve([card.algorithm()]),
    stop: () => stop?.(),
  };
}
