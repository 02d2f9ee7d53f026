import { format, language, t } from "../../i18n/i18n.js";
import { button, h } from "../../ui/dom.js";
import { download, downloadPicture } from "../../ui/download.js";
import { svg } from "../../ui/icons.js";
import { countsPoints, scoreText, shownScore } from "../rules.js";
import { stepChart } from "./chart.js";
import { comparisonCsv, comparisonPicture } from "./comparison-export.js";

/** @import { SameGameAlgorithm, SameGameOrigin } from "../../../pkg/gridfall.js" */
/** @import { Outcome } from "../../engine/job.js" */

/** @typedef {{ seconds: number, nodes: number, score: number, origin: SameGameOrigin }} Rise */
/** @typedef {Outcome & { rises: Rise[] }} Run */

/** @type {SameGameAlgorithm[]} */
export const ALGORITHMS = [
  "auto",
  "beam",
  "exact",
  "best-first",
  "depth-first",
  "playouts",
  "greedy",
];

/** @param {SameGameAlgorithm} algorithm */
export const algorithmName = (algorithm) => t(`algorithm.${algorithm}`);

/** Most of a search's gain comes early, so time runs on a log scale from here. */
const FIRST_SECONDS = 0.01;

/** @param {Rise} rise */
const isBorrowed = ({ origin }) => origin === "borrowed" || origin === "playout";

/** Each algorithm's best score over time from one position, and the plot that compares them. */
export class Comparison {
  /** @type {Map<SameGameAlgorithm, Run>} */
  runs = new Map();
  #session;
  #plot = h("div");
  element = h(
    "div",
    { "data-testid": "plot", hidden: true },
    this.#plot,
    h(
      "div",
      { class: "exports" },
      button(t("plot.csv"), () => this.#saveCsv(), {
        icon: "download",
        kind: "quiet",
        testid: "plot-csv",
      }),
      button(t("plot.picture"), () => this.#savePicture(), {
        icon: "image",
        kind: "quiet",
        testid: "plot-picture",
      }),
    ),
  );

  /** @param {import("../session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {SameGameAlgorithm} algorithm @param {Outcome} outcome */
  record(algorithm, outcome) {
    const run = this.runs.get(algorithm);
    const { seconds, nodes, score, origin } = outcome;
    const rises = run?.rises ?? [];
    const hasRisen = !run || score > run.score;
    if (hasRisen) rises.push({ seconds, nodes, score, origin });
    const proved = outcome.proved || Boolean(run?.proved);
    this.runs.set(algorithm, { ...(hasRisen ? outcome : run), seconds, nodes, proved, rises });
  }

  /** @param {number} planned The time that the plot must have room for. */
  draw(planned = 0) {
    const { rules } = this.#session.start;
    const runs = [...this.runs];
    const longest = Math.max(
      planned,
      10 * FIRST_SECONDS,
      ...runs.map(([, { seconds }]) => seconds),
    );
    /** @param {{ seconds: number, score: number }} moment @returns {[number, number]} */
    const point = ({ seconds, score }) => [
      Math.max(0, Math.log(seconds / FIRST_SECONDS) / Math.log(longest / FIRST_SECONDS)),
      score,
    ];
    const borrowed = runs.flatMap(([, { rises }]) => rises.filter(isBorrowed));
    const chart = stepChart({
      label: t("plot.label"),
      lines: runs.map(([algorithm, run]) => ({
        style: algorithm,
        points: [...run.rises, run].map(point),
      })),
      ticks: [0.01, 0.1, 1, 10, 100]
        .filter((seconds) => seconds <= longest)
        .map((seconds) => [point({ seconds, score: 0 })[0], t("solver.seconds", { seconds })]),
      marks: borrowed.map(point),
      nameScore: (score) => format(shownScore(rules, score)),
    });
    const legend = runs.map(([algorithm, { score, nodes }]) =>
      legendRow(
        svg("path", { class: `line ${algorithm}`, d: "M1 5H21" }),
        h("span", {}, algorithmName(algorithm)),
        h("strong", {}, countsPoints(rules) ? format(score) : scoreText(rules, score)),
        h(
          "span",
          {},
          t("plot.positions", {
            count: nodes,
            amount: nodes.toLocaleString(language, { notation: "compact" }),
          }),
        ),
      ),
    );
    if (borrowed.length)
      legend.push(
        legendRow(
          svg("circle", { cx: 11, cy: 5, r: 3.5 }),
          h("span", { "data-testid": "borrowed" }, t("plot.borrowed")),
        ),
      );
    this.element.hidden = runs.length === 0;
    this.#plot.replaceChildren(chart, h("ul", { class: "legend" }, ...legend));
  }

  #saveCsv() {
    download("gridfall-comparison.csv", new Blob([comparisonCsv(this.runs)], { type: "text/csv" }));
  }

  async #savePicture() {
    downloadPicture("gridfall-comparison.png", await comparisonPicture(this.#plot));
  }
}

/** @param {SVGElement} sample @param {HTMLElement[]} cells */
function legendRow(sample, ...cells) {
  return h("li", {}, svg("svg", { viewBox: "0 0 22 10", "aria-hidden": "true" }, sample), ...cells);
}
