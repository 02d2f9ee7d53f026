import { choice, dailyChoice } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { h, labelled, select } from "../../ui/dom.js";
import { today } from "../../ui/words.js";
import { RULE_CHOICES, RULES } from "../words.js";
import { personalBest } from "./bests.js";
import { LIMITS, lastRecipe } from "./deal.js";

/** @import { Recipe } from "./deal.js" */

const PRESETS = [
  { name: "Tiny", width: 6, height: 5, colours: 3 },
  { name: "Pocket", width: 8, height: 10, colours: 4 },
  { name: "Casual", width: 12, height: 10, colours: 4 },
  { name: "Classic", width: 15, height: 15, colours: 5 },

  { name: "Large", width: 30, height: 30, colours: 5 },
  { name: "Huge", width: 50, height: 50, colours: 5 },
];

/** @param {import("./bests.js").Kind} kind */
function bestNote(kind) {
  const best = personalBest(kind);
  return best === undefined ? "" : `Your best: ${best}`;
}

/**
 * Asks which game to start.
 * @param {{ onStart: (recipe: Recipe) => void, onDaily: () => void }} actions
 */
export function showNewGame({ onStart, onDaily }) {
  const recipe = lastRecipe();

  /** @param {"width" | "height" | "colours"} name @param {number} max */
  function numberField(name, max) {
    const input = h("input", { type: "number", min: 1, max, required: true, value: recipe[name] });
    input.addEventListener("input", () => {
      recipe[name] = input.valueAsNumber;
      refresh();
    });
    return input;
  }
  const width = numberField("width", LIMITS.side);
  const height = numberField("height", LIMITS.side);
  const colours = numberField("colours", LIMITS.colours);
  const rules = select(RULE_CHOICES, {
    get: () => recipe.rules,
    set(value) {
      recipe.rules = value;
      refresh();
    },
  });
  const scoring = h("p", { class: "note", "data-testid": "scoring" });
  const clearable = h("input", { type: "checkbox", checked: recipe.clearable });

  const presets = PRESETS.map(({ name, ...shape }) => {
    const best = h("span", { class: "note best" });
    const onclick = () => {
      Object.assign(recipe, shape);
      width.valueAsNumber = shape.width;
      height.valueAsNumber = shape.height;
      colours.valueAsNumber = shape.colours;
      refresh();
    };
    const size = `${shape.width}×${shape.height}, ${shape.colours} colours`;
    const element = choice(name, size, { onclick });
    element.append(best);
    return { shape, element, best };
  });

  function refresh() {
    scoring.textContent = RULES[recipe.rules].scoring;
    for (const { shape, element, best } of presets) {
      const sameSize = shape.width === recipe.width && shape.height === recipe.height;
      element.setAttribute("aria-pressed", String(sameSize && shape.colours === recipe.colours));
      best.textContent = bestNote({ ...shape, rules: recipe.rules });
    }
  }

  const startDaily = () => {
    dialog.close();
    onDaily();
  };
  const daily = dailyChoice(
    "Daily board",
    `The same for everyone today, with a solver’s score to beat. ${bestNote({ daily: today() })}`,
    startDaily,
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    onStart({ ...recipe, clearable: clearable.checked });
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    h(
      "div",
      { class: "presets", role: "group", "aria-label": "Size" },
      ...presets.map(({ element }) => element),
    ),
    h(
      "div",
      { class: "recipe" },
      labelled("Columns", width),
      labelled("Rows", height),
      labelled("Colours", colours),
      labelled("Rules", rules),
    ),
    scoring,
    h("label", { class: "row" }, clearable, "A board that can surely be cleared"),
    h("button", { type: "submit", class: "button primary", autofocus: true }, "Start"),
  );

  refresh();
  const dialog = openDialog("New game", [daily, form]);
}
