/** The rule sets, and their words. */

import { sameGameRuleSets } from "../../pkg/gridfall.js";
import { t } from "../i18n/i18n.js";
import { select } from "../ui/dom.js";

/** @import { SameGameRules, SameGameRuleSet } from "../../pkg/gridfall.js" */

/** @type {SameGameRuleSet[] | undefined} */
let all;

export function ruleSets() {
  all ??= sameGameRuleSets();
  return all;
}

/** @param {SameGameRules} rules */
export const ruleSet = (rules) =>
  /** @type {SameGameRuleSet} */ (ruleSets().find(({ name }) => name === rules));

/** @param {SameGameRules} rules */
export const rulesName = (rules) => t(`rules.${rules}.name`);

/** One line with no formula. @param {SameGameRules} rules */
export const rulesNote = (rules) => t(`rules.${rules}.note`);

/** @param {SameGameRules} rules */
export const rulesScoring = (rules) => t(`rules.${rules}.scoring`);

/** @param {SameGameRules} rules */
export const countsPoints = (rules) => ruleSet(rules).objective === "points";

/** @param {SameGameRules} rules */
export const countsMoves = (rules) => ruleSet(rules).objective === "fewest-moves";

/** A score as people count it: moves and tiles left have no minus. @param {SameGameRules} rules @param {number} score */
export const shownScore = (rules, score) => (countsPoints(rules) ? score : Math.abs(score));

/** Such as "1008 points" or "13 moves". @param {SameGameRules} rules @param {number} score */
export const scoreText = (rules, score) =>
  t(`score.${ruleSet(rules).objective}`, { count: shownScore(rules, score) });

/**
 * @param {{ get: () => SameGameRules, set: (rules: SameGameRules) => void }} value
 * @param {import("../ui/dom.js").Attributes} [attributes]
 */
export const rulesSelect = (value, attributes) =>
  select(
    ruleSets().map(({ name }) => [name, rulesName(name)]),
    value,
    attributes,
  );
