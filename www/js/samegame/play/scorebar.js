import { button, h, stat } from "../../ui/dom.js";
import { kindOf, personalBest } from "./bests.js";

/**
 * The score and the buttons for play, above the board.
 * @param {import("../session.js").Session} session
 * @param {Record<"undo" | "redo" | "hint" | "newGame", () => void> & { canUndo: () => boolean }} actions
 */
export function createScorebar(session, actions) {
  const score = stat("Score", "score");
  const left = stat("Tiles", "tiles-left");
  const goal = stat("", "goal");
  const undo = button("Undo", actions.undo, {
    icon: "undo",
    kind: "icon",
    testid: "undo",
    title: "Undo (Z)",
  });
  const redo = button("Redo", actions.redo, {
    icon: "redo",
    kind: "icon",
    testid: "redo",
    title: "Redo (Y)",
  });
  const hint = button("Hint", actions.hint, { icon: "hint", testid: "hint", title: "Hint (H)" });
  const newGame = button("New game", actions.newGame, {
    icon: "plus",
    testid: "new-game",
    title: "New game (N)",
  });
  left.element.classList.add("minor");
  goal.element.classList.add("minor");

  session.subscribe(() => {
    const { position, target } = session;
    const best = target ?? personalBest(kindOf(session));
    score.value.textContent = String(position.score);
    left.value.textContent = String(position.left);
    goal.name.textContent = target === undefined ? "Your best" : "To beat";
    goal.value.textContent = String(best ?? "");
    goal.element.hidden = best === undefined;
    undo.disabled = !actions.canUndo();
    redo.disabled = !session.next;
    hint.disabled = position.over;
  });

  const buttons = h("div", { class: "row" }, undo, redo, hint, newGame);
  return h("div", { class: "scorebar" }, score.element, left.element, goal.element, buttons);
}
