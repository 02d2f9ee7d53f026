/** The names and sentences that several parts of the Jump view share. */

import { plural } from "../ui/words.js";

/** @import { JumpCell, JumpCount, JumpOption } from "../../pkg/gridfall.js" */

/** The answer of a board on which the coin can jump for ever. */
export const ENDLESS = -1;

/** @type {JumpCell} */
export const START = [0, 0];

export const DIRECTIONS = /** @type {const} */ ({
  U: { name: "up", arrow: "↑", step: [-1, 0] },
  D: { name: "down", arrow: "↓", step: [1, 0] },
  L: { name: "left", arrow: "←", step: [0, -1] },
  R: { name: "right", arrow: "→", step: [0, 1] },
});

/** @param {number} count */
export const jumps = (count) => plural(count, "jump");

/** Counted from 1, as on the board's rim. @param {JumpCell} cell */
export const cellName = ([row, column]) => `row ${row + 1}, column ${column + 1}`;

/** An answer with a true minus sign. @param {number} answer */
export const answerText = (answer) => String(answer).replace("-", "−");

/** A cell's value. @param {number} value */
export const valueText = (value) => (value === ENDLESS ? "∞" : String(value));

/** Such as "into the hole at row 1, column 3". @param {JumpOption} option */
export function destination({ target, lands }) {
  if (!target) return "off the board";
  return `${lands ? "to" : "into the hole at"} ${cellName(target)}`;
}

/** Exact below a billion, and then such as "≈ 3.1 × 10⁷⁴". @param {JumpCount} count */
export function countText({ significand, exponent }) {
  if (significand < 1e9) return significand.toLocaleString("en");
  const [lead, power] = significand.toExponential(1).split("e");
  const digits = [...String(Number(power) + exponent)];
  return `≈ ${lead} × 10${digits.map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}
