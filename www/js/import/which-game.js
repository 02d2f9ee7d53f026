/** "Which game is this from?", for a board that names no rules. */

import { t } from "../i18n/i18n.js";
import { setting } from "../library/settings.js";
import { ruleSets, rulesName, rulesNote } from "../samegame/rules.js";
import { choice, pressOne } from "../ui/choices.js";
import { h } from "../ui/dom.js";

/** @import { SameGameRules } from "../../pkg/gridfall.js" */
/** @typedef {{ width: number, height: number }} Size */

/** The games that most boards come from. The others are folded away. @type {SameGameRules[]} */
const COMMON = ["standard", "former", "popstar", "jawbreaker"];

const allNames = () => ruleSets().map(({ name }) => name);

/** The last answer for any board, or for one of a size. @param {Size} [size] */
function answerFor(size) {
  const name = size ? `import.rules.${size.width}x${size.height}` : "import.rules";
  return setting(name, /** @type {SameGameRules | ""} */ (""), allNames());
}

/** @param {Size} size */
function likelyRules({ width, height }) {
  const matches = ruleSets().filter(
    ({ usualShape: usual }) => usual?.width === width && usual.height === height,
  );
  return COMMON.slice(1).find((name) => matches.some((match) => match.name === name));
}

/**
 * What holds until the user answers. Only a screenshot goes by its size alone: a 10×10 text is as
 * likely to be anyone's test board as PopStar's.
 * @param {Size} size
 * @param {"text" | "screenshot"} source
 * @returns {SameGameRules}
 */
export function presumedRules(size, source) {
  const likely = source === "screenshot" && likelyRules(size);
  return answerFor(size).get() || likely || answerFor().get() || "standard";
}

/** @param {Size} size @param {SameGameRules} chosen @param {(rules: SameGameRules) => void} onChoose */
export function whichGame(size, chosen, onChoose) {
  const likely = likelyRules(size);
  const first = [...new Set([likely ?? COMMON[0], ...COMMON, chosen])];
  const names = [...new Set([...first, ...allNames()])];
  const buttons = names.map((name) => {
    const element = choice(rulesName(name), rulesNote(name), { "data-testid": `from-${name}` });
    if (name === likely)
      element.firstElementChild?.append(" ", h("span", { class: "badge good" }, t("which.likely")));
    return element;
  });
  /** @param {number} index */
  function choose(index) {
    for (const answer of [answerFor(), answerFor(size)]) answer.set(names[index]);
    onChoose(names[index]);
  }
  pressOne(buttons, choose, names.indexOf(chosen));
  return h(
    "fieldset",
    { class: "which-game", "data-testid": "which-game" },
    h("legend", {}, t("which.title")),
    h("div", {}, ...buttons.slice(0, first.length)),
    h(
      "details",
      {},
      h("summary", {}, t("which.others")),
      h("div", {}, ...buttons.slice(first.length)),
    ),
    h("p", { class: "note" }, t("which.newColumns")),
  );
}
