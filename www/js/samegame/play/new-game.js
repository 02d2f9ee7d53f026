import { t } from "../../i18n/i18n.js";
import { choice } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { button, h, labelled } from "../../ui/dom.js";
import { ruleSet, rulesName, rulesScoring, rulesSelect, scoreText } from "../rules.js";
import { personalBest } from "./bests.js";
import { LIMITS, lastRecipe } from "./deal.js";

/** @import { Recipe } from "./deal.js" */

const SIZES = /** @type {const} */ ([
  ["tiny", 6, 5, 3],
  ["pocket", 8, 10, 4],
  ["casual", 12, 10, 4],
  ["classic", 15, 15, 5],
  ["large", 30, 30, 5],
  ["huge", 50, 50, 5],
]);
const APPS = /** @type {const} */ (["former", "popstar", "jawbreaker"]);

/** @returns {[name: string, recipe: Recipe][]} */
function presets() {
  return [
    ...SIZES.map(
      ([name, width, height, colours]) =>
        /** @type {[string, Recipe]} */ ([
          t(`new.${name}`),
          { width, height, colours, rules: "standard", clearable: true },
        ]),
    ),
    ...APPS.map(
      (rules) =>
        /** @type {[string, Recipe]} */ ([
          t("new.app", { app: rulesName(rules) }),
          { ...ruleSet(rules).usualShape, rules, clearable: false },
        ]),
    ),
  ];
}

/** A form for any size and rules. @param {(recipe: Recipe) => void} onStart */
function customForm(onStart) {
  const recipe = lastRecipe();
  const numbers = /** @type {const} */ (["width", "height", "colours"]).map((part) => {
    const input = h("input", {
      type: "number",
      min: 1,
      max: LIMITS[part],
      required: true,
      value: recipe[part],
    });
    input.addEventListener("input", () => {
      recipe[part] = input.valueAsNumber;
    });
    return labelled(t(`new.${part}`), input);
  });
  const scoring = h("p", { class: "note", "data-testid": "scoring" }, rulesScoring(recipe.rules));
  const rules = rulesSelect({
    get: () => recipe.rules,
    set(chosen) {
      recipe.rules = chosen;
      scoring.textContent = rulesScoring(chosen);
    },
  });
  const clearable = h("input", { type: "checkbox", checked: recipe.clearable });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onStart({ ...recipe, clearable: clearable.checked });
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    h("div", { class: "recipe" }, ...numbers, labelled(t("rules.title"), rules)),
    scoring,
    h("label", { class: "row" }, clearable, t("new.clearable")),
    h("button", { class: "button primary" }, t("new.start")),
  );
}

/** Asks which game to start. @param {{ onStart: (recipe: Recipe) => void, onLesson: () => void }} actions */
export function showNewGame({ onStart, onLesson }) {
  /** @param {Recipe} recipe */
  function start(recipe) {
    dialog.close();
    onStart(recipe);
  }
  const choices = presets().map(([name, recipe]) => {
    const { width, height, colours, rules } = recipe;
    const element = choice(name, t("new.shape", { width, height, count: colours }), {
      onclick: () => start(recipe),
    });
    const best = personalBest(recipe);
    if (best !== undefined)
      element.append(
        h("span", { class: "note best" }, t("new.best", { score: scoreText(rules, best) })),
      );
    return element;
  });
  const lesson = () => {
    dialog.close();
    onLesson();
  };
  const dialog = openDialog(t("new.title"), [
    h("div", { class: "presets" }, ...choices),
    h("details", {}, h("summary", {}, t("new.custom")), customForm(start)),
    button(t("new.lesson"), lesson, { kind: "quiet" }),
  ]);
}
