/** The names and sentences that several parts of the SameGame view share. */

import { plural } from "../ui/words.js";
import { lookOf } from "./colours.js";

/** @import { SameGameMove, SameGamePosition, SameGameRules, SameGameStep } from "../../pkg/gridfall.js" */

/** @type {Record<SameGameRules, { name: string, scoring: string }>} */
export const RULES = {
  standard: {
    name: "Standard",
    scoring: "n tiles score (n−2)². Clearing adds 1000; k tiles left of a colour cost (k−2)².",
  },
  codingame: { name: "CodinGame", scoring: "n tiles score (n−2)². Clearing the board adds 1000." },
  tatham: { name: "Tatham", scoring: "n tiles score (n−2)², with no bonus or penalty." },
  "tatham-s1": { name: "Tatham s1", scoring: "n tiles score (n−1)², with no bonus or penalty." },
  pairs: { name: "Pairs", scoring: "n tiles score n(n−1), with no bonus or penalty." },
  clear: { name: "Clear", scoring: "Groups score nothing. Each tile left at the end costs 1." },
};

export const RULE_CHOICES = Object.entries(RULES).map(
  ([rules, { name }]) => /** @type {[SameGameRules, string]} */ ([rules, name]),
);

/**
 * Such as "5 red circles".
 * @param {SameGameStep} step
 * @param {string[]} [palette]
 */
export const groupName = ({ size, colour }, palette) => plural(size, lookOf(colour, palette).name);

/** @param {SameGameMove} cell */
export const cellName = ([x, y]) => `column ${x + 1}, row ${y + 1} from the bottom`;

/** @param {number} left */
export const leftovers = (left) => (left ? `leaves ${plural(left, "tile")}` : "clears the board");

/** @param {SameGamePosition} position */
export function standing({ over, left, score }) {
  if (!over) return `Score ${score}, ${plural(left, "tile")} left.`;
  const end = left ? `No moves left, with ${plural(left, "tile")} on the board` : "Board cleared";
  return `${end}. Final score ${score}.`;
}
