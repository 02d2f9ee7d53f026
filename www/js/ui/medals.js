import { format, t } from "../i18n/i18n.js";
import { MEDALS } from "../library/record.js";
import { clamp } from "../numbers.js";
import { h } from "./dom.js";

/** A disc with one, two or three stars, so that colour is not all that tells it. @param {(typeof MEDALS)[number]} name */
export function medal(name) {
  const stars = "★".repeat(MEDALS.indexOf(name) + 1);
  return h(
    "span",
    { class: `medal ${name}`, role: "img", "aria-label": t(`medal.${name}`) },
    stars,
  );
}

/**
 * How far a score has come towards each medal, and towards the solver's score.
 * @param {import("../library/record.js").Targets} targets
 * @param {number} score
 */
export function medalTrack({ medals, solver }, score) {
  const stops = solver > medals[medals.length - 1] ? [...medals, solver] : medals;
  const items = stops.map((target, index) => {
    const from = stops[index - 1] ?? 0;
    const item = h(
      "li",
      { class: score >= target && "reached" },
      MEDALS[index] ? medal(MEDALS[index]) : h("small", {}, t("medal.solver")),
      format(target),
    );
    const part = score >= target ? 1 : clamp((score - from) / (target - from || 1), 0, 1);
    item.style.setProperty("--filled", `${100 * part}%`);
    return item;
  });
  const attributes = {
    class: "targets",
    "aria-label": t("medal.targets"),
    "data-testid": "targets",
  };
  return h("ol", attributes, ...items);
}
