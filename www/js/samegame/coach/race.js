import { h } from "../../ui/dom.js";
import { svg } from "../../ui/icons.js";
import { stepChart } from "./chart.js";

/** @import { SameGameAlgorithm } from "../../../pkg/gridfall.js" */

/** @type {[SameGameAlgorithm, string][]} */
export const ALGORITHMS = [
  ["auto", "Auto"],
  ["beam", "Beam"],
  ["exact", "Exact"],
  ["best-first", "Best-first"],
  ["depth-first", "Depth-first"],
  ["playouts", "Playouts"],
];

/** Most of a search's gain comes early, so time runs on a log scale from here. */
const FIRST_SECONDS = 0.01;

/** Each algorithm's best score over time from one position, and the plot that compares them. */
export class Race {
  element = h("div", { class: "race", "data-testid": "plot", hidden: true });
  /** @type {Map<SameGameAlgorithm, { seconds: number, score: number, rises: [number, number][] }>} */
  #runs = new Map();

  /** Forgets one algorithm's run, or every run. @param {SameGameAlgorithm} [algorithm] */
  clear(algorithm) {
    if (algorithm) this.#runs.delete(algorithm);
    else this.#runs.clear();
  }

  /** How long an algorithm has run. @param {SameGameAlgorithm} algorithm */
  seconds(algorithm) {
    return this.#runs.get(algorithm)?.seconds ?? 0;
  }

  /** @param {SameGameAlgorithm} algorithm @param {number} seconds @param {number} score */
  record(algorithm, seconds, score) {
    const run = this.#runs.get(algorithm);
    const rises = run?.rises ?? [];
    if (score !== run?.score) rises.push([seconds, score]);
    this.#runs.set(algorithm, { seconds, score, rises });
  }

  /** @param {number} planned The time that the plot must have room for. */
  draw(planned = 0) {
    this.element.hidden = this.#runs.size === 0;
    const longest = Math.max(
      planned,
      10 * FIRST_SECONDS,
      ...[...this.#runs.values()].map(({ seconds }) => seconds),
    );
    /** @param {number} seconds */
    const x = (seconds) =>
      Math.max(0, Math.log(seconds / FIRST_SECONDS) / Math.log(longest / FIRST_SECONDS));
    const runs = ALGORITHMS.flatMap(([algorithm, name]) => {
      const run = this.#runs.get(algorithm);
      return run ? [{ ...run, algorithm, name }] : [];
    });
    const chart = stepChart({
      label: "Best score over time",
      lines: runs.map(({ algorithm, rises, seconds, score }) => ({
        style: algorithm,
        points: [...rises, [seconds, score]].map(([time, best]) => [x(time), best]),
      })),
      ticks: [0.01, 0.1, 1, 10, 100]
        .filter((time) => time <= longest)
        .map((time) => [x(time), `${time} s`]),
    });
    const legend = runs.map(({ algorithm, name, score }) => {
      const sample = svg(
        "svg",
        { viewBox: "0 0 22 4", "aria-hidden": "true" },
        svg("path", { class: `line ${algorithm}`, d: "M1 2H21" }),
      );
      return h("li", {}, sample, name, h("strong", {}, ` ${score}`));
    });
    this.element.replaceChildren(chart, h("ul", { class: "legend" }, ...legend));
  }
}
