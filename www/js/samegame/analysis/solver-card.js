import { format, t } from "../../i18n/i18n.js";
import { setting } from "../../library/settings.js";
import { button, h, labelled, select, stat } from "../../ui/dom.js";
import { countsPoints, scoreText } from "../rules.js";
import { ALGORITHMS, algorithmName } from "./comparison.js";

/** @typedef {Pick<import("../../engine/job.js").Outcome, "moves" | "score" | "left" | "proved">} Best */

const TIMES = [0.3, 1, 4.5, 15, 60];

/**
 * The solver's result, and its options.
 * @param {import("../session.js").Session} session
 * @param {HTMLElement} plot
 * @param {Record<"watch" | "keepSearching" | "compare", () => void>} actions
 */
export function createSolverCard(session, plot, actions) {
  const seconds = setting("solver.seconds", 4.5, TIMES);
  const algorithm = setting("solver.algorithm", "auto", ALGORITHMS);

  const score = stat(t("solver.best"), "best-score");
  const verdict = h("span", { class: "badge", "data-testid": "verdict" });
  const solution = h("code", { class: "solution", "data-testid": "solution" });
  const progress = h("progress", { value: 0, "aria-label": t("solver.timeUsed") });
  const watch = button(t("solver.watch"), actions.watch, { icon: "play", testid: "watch" });
  const more = button(t("solver.more"), actions.keepSearching, { testid: "keep-searching" });
  const compare = button(t("solver.compare"), actions.compare, { testid: "compare" });
  const result = h(
    "div",
    { class: "solver" },
    h("div", { class: "result" }, score.element, verdict),
    progress,
    solution,
    h("div", { class: "buttons" }, watch, more),
    plot,
  );
  const times = select(
    TIMES.map((time) => [time, t("solver.seconds", { seconds: time })]),
    seconds,
    { "data-testid": "time" },
  );
  const algorithms = select(
    ALGORITHMS.map((name) => [name, algorithmName(name)]),
    algorithm,
    { "data-testid": "algorithm" },
  );
  const element = h(
    "section",
    { class: "card", "aria-label": t("solver.title") },
    result,
    h(
      "div",
      { class: "halves" },
      labelled(t("solver.time"), times),
      labelled(t("solver.algorithm"), algorithms),
    ),
    compare,
  );

  /** @param {Best | undefined} best @param {number} [used] The part of its time that a running search has used. */
  function show(best, used) {
    const { rules } = session.start;
    const running = used !== undefined;
    const moves = best?.moves.join(" ");
    result.hidden = !best && !running;
    score.value.textContent = !best
      ? "–"
      : countsPoints(rules)
        ? format(best.score)
        : scoreText(rules, best.score);
    solution.textContent = moves ?? "";
    solution.hidden = !moves;
    for (const [{ dataset }, value] of /** @type {const} */ ([
      [score.value, best?.score],
      [solution, moves],
    ])) {
      if (value === undefined) delete dataset.value;
      else dataset.value = String(value);
    }
    verdict.textContent = t(
      running ? "verdict.searching" : best?.proved ? "verdict.proved" : "verdict.found",
    );
    verdict.classList.toggle("good", !running && Boolean(best?.proved));
    progress.hidden = !running;
    progress.value = used ?? 0;
    watch.disabled = running || !moves;
    more.disabled = running || Boolean(best?.proved);
    compare.disabled = running;
  }

  return { element, show, seconds: seconds.get, algorithm: algorithm.get };
}
