/** What Jump's view knows of each way of looking at a board, and the parts that they share. */

import { h, stat } from "../../ui/dom.js";

/** @import { JumpCell, JumpDirection } from "../../../pkg/gridfall.js" */

/**
 * @typedef {object} Context
 * @property {import("../session.js").Session} session
 * @property {import("../board/board.js").Board} board
 * @property {() => void} refresh Shows the view again.
 * @property {(progress?: import("../../library/record.js").Progress) => void} changed Saves too.
 */

/**
 * One way of looking at one board.
 * @typedef {object} View
 * @property {HTMLElement[]} figures
 * @property {HTMLElement[]} [actions]
 * @property {HTMLElement} bar
 * @property {HTMLElement} [card]
 * @property {HTMLElement[]} panel
 * @property {() => { scene: import("../board/scene.js").Scene, message: string, speed?: number }} render
 *   Brings its elements up to date, and says what else to show.
 * @property {(direction: JumpDirection) => void} arrow An arrow key.
 * @property {Record<string, (() => void) | undefined>} [keys]
 * @property {(cell: JumpCell) => void} [tap]
 * @property {(cell: JumpCell | undefined) => void} [point]
 * @property {() => number} [step] Where it stands, for a link or a save.
 * @property {() => void} [close]
 */

/** @param {[sample: string, meaning: string][]} entries Each sample is a class of jump.css. */
export function legend(entries) {
  const items = entries.map(([sample, meaning]) =>
    h("li", {}, h("i", { class: `sample ${sample}` }), meaning),
  );
  return h("ul", { class: "jump-legend" }, ...items);
}

/** A lesser figure, which does not change. @param {string} label @param {string} testid @param {string} value */
export function fixedStat(label, testid, value) {
  const figure = stat(label, testid);
  figure.value.textContent = value;
  figure.element.classList.add("minor");
  return figure.element;
}

/** @param {JumpDirection} direction */
export const strideOf = (direction) => (direction === "L" || direction === "U" ? -1 : 1);
