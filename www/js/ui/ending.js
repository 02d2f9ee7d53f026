import { t } from "../i18n/i18n.js";
import { button, h } from "./dom.js";
import { medal } from "./medals.js";

/**
 * The card for a finished game, which its close button removes.
 * @param {object} ending
 * @param {string} ending.title
 * @param {Parameters<typeof medal>[0]} [ending.won]
 * @param {(string | false | undefined)[]} ending.notes
 * @param {import("./dom.js").Child[]} ending.buttons What to do next.
 */
export function endingCard({ title, won, notes, buttons }) {
  const close = button(t("ui.close"), () => card.remove(), { icon: "close", kind: "icon" });
  const card = h(
    "section",
    { class: "card ending", "data-testid": "ending" },
    h("div", { class: "card-title" }, won && medal(won), h("h2", {}, title), close),
    h("p", { class: "note" }, notes.filter(Boolean).join(" ")),
    h("div", { class: "buttons" }, ...buttons),
  );
  return card;
}
