import { setting } from "../../library/settings.js";
import { button, h, labelled, select } from "../../ui/dom.js";
import { plural } from "../../ui/words.js";
import { leftovers, RULE_CHOICES, RULES } from "../words.js";
import { ALGORITHMS } from "./race.js";

/** @import { SameGameEnding, SameGameRules } from "../../../pkg/gridfall.js" */

const TIMES = [0.3, 1, 4.5, 15, 60];

/**
 * What the solver shows under Solve and Stop, and its options.
 * @param {import("../session.js").Session} session
 * @param {HTMLElement} plot
 * @param {Record<"watch" | "keepSearching" | "compare", () => void> & { setRules: (rules: SameGameRules) => void }} actions
 */
export function createSolverCard(session, plot, actions) {
  const seconds = setting("solver.seconds", 4.5, TIMES);
  const algorithm = setting(
    "solver.algorithm",
    "auto",
    ALGORITHMS.map(([name]) => name),
  );

  const score = h("strong", { "data-testid": "best-score" });
  const verdict = h("span", { class: "badge", "data-testid": "verdict" });
  const facts = h("p", { class: "note" });
  const solution = h("code", { class: "solution", "data-testid": "solution" });
  const progress = h("progress", { value: 0, "aria-label": "Search time used" });
  const watch = button("Watch it", actions.watch, {
    icon: "play",
    kind: "primary",
    testid: "watch",
  });
  const more = button("Keep searching", actions.keepSearching, {
    icon: "spark",
    testid: "keep-searching",
  });
  const afterwards = h("div", { class: "halves" }, watch, more);
  const compare = button("Compare all algorithms", actions.compare, {
    icon: "chart",
    testid: "compare",
  });
  const rules = select(
    RULE_CHOICES,
    { get: () => session.start.rules, set: actions.setRules },
    { "data-testid": "rules" },
  );
  const scoring = h("p", { class: "note" });
  const times = TIMES.map((time) => /** @type {const} */ ([time, `${time} s`]));

  const element = h(
    "div",
    { class: "solver" },
    h(
      "div",
      { class: "result" },
      h("div", { class: "stat" }, h("span", {}, "Solver’s best"), score),
      verdict,
    ),
    progress,
    facts,
    solution,
    afterwards,
    plot,
    h(
      "details",
      {},
      h("summary", {}, "Time, algorithm and rules"),
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          { class: "halves" },
          labelled("Time", select(times, seconds, { "data-testid": "time" })),
          labelled("Algorithm", select(ALGORITHMS, algorithm, { "data-testid": "algorithm" })),
        ),
        compare,
        labelled("Rules for this board", rules),
        scoring,
      ),
    ),
  );

  session.subscribe(({ kind }) => {
    if (kind !== "board") return;
    rules.value = session.start.rules;
    scoring.textContent = RULES[session.start.rules].scoring;
  });

  /**
   * @param {(SameGameEnding & { bound: number, nodes: number }) | undefined} best
   * @param {number} [used] The part of its time that a running search has used.
   */
  function show(best, used) {
    const running = used !== undefined;
    const moves = best?.moves.join(" ");
    score.textContent = String(best?.score ?? "–");
    solution.textContent =
      moves === undefined ? "Solve seeks the best game from this position." : moves || "No moves";
    for (const [{ dataset }, value] of /** @type {const} */ ([
      [score, best?.score],
      [solution, moves],
    ])) {
      if (value === undefined) delete dataset.value;
      else dataset.value = String(value);
    }
    verdict.hidden = !best && !running;
    verdict.textContent = running ? "searching…" : best?.proved ? "proved optimal" : "best found";
    verdict.classList.toggle("good", !running && Boolean(best?.proved));
    facts.hidden = afterwards.hidden = !best;
    if (best) {
      const nodes = best.nodes.toLocaleString("en", { notation: "compact" });
      facts.textContent = `${plural(best.moves.length, "move")} · ${leftovers(best.left)} · ${nodes} positions`;
      facts.title = `No game from there can score more than ${best.bound}.`;
    }
    progress.hidden = !running;
    progress.value = used ?? 0;
    watch.disabled = running || !moves;
    more.disabled = running || Boolean(best?.proved);
    compare.disabled = running;
  }

  return { element, show, seconds: seconds.get, algorithm: algorithm.get };
}
