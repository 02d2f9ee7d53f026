import { button, h } from "../../ui/dom.js";
import { movesOf } from "../lines.js";
import { DIRECTIONS, jumps } from "../words.js";

/** The move list holds this many jumps, around the place. */
const WINDOW = 18;

/** The jumps of the chosen line, and every other line that was tried. @param {import("../session.js").Session} session */
export function createTries(session) {
  const list = h("ol", { class: "jump-moves", "aria-label": "Jumps", "data-testid": "move-list" });
  const others = h("div", { class: "jump-tries" });
  const hide = button("Hide the solution", () => session.hideSolution(), { kind: "quiet" });
  const element = h(
    "section",
    { class: "card" },
    h("div", { class: "card-title" }, h("h2", {}, "Jumps"), hide),
    list,
    others,
  );
  /** What is on show, so that pointing at the board does not rebuild it. */
  let built = "";

  /** @param {import("../../../pkg/gridfall.js").JumpDirection} direction @param {number} number */
  function move(direction, number) {
    const attributes = {
      type: "button",
      class: "move",
      "aria-label": `Jump ${number}: ${DIRECTIONS[direction].name}`,
      "aria-current": number === session.place && "step",
      onclick: () => session.seek(number),
    };
    return h(
      "li",
      {},
      h("button", attributes, h("small", {}, String(number)), DIRECTIONS[direction].arrow),
    );
  }

  /** @param {string} line */
  function variation(line) {
    const shared = session.lines.shared(line);
    const arrows = movesOf(line.slice(shared, shared + 6)).map((way) => DIRECTIONS[way].arrow);
    const onclick = () => session.visit(line, line.length);
    return h(
      "button",
      { type: "button", class: "move", "data-testid": "jump-variation", onclick },
      h("small", {}, `or from ${shared + 1}`),
      `${arrows.join(" ")}${line.length > shared + 6 ? " …" : ""}`,
      h("small", {}, jumps(line.length)),
    );
  }

  return {
    element,
    show() {
      const { lines, place, shown } = session;
      const state = [lines.all, place, shown].join();
      if (state === built) return;
      built = state;
      const focused = element.contains(document.activeElement);
      // The jumps ahead may be a solution that the player has chosen to hide.
      const line = shown ? lines.line : lines.played;
      const first = Math.floor(Math.max(0, Math.min(place, line.length) - 1) / WINDOW) * WINDOW;
      const moves = movesOf(line.slice(first, first + WINDOW));
      list.replaceChildren(...moves.map((direction, index) => move(direction, first + index + 1)));
      others.replaceChildren(...lines.all.slice(1).map(variation));
      list.hidden = line === "";
      others.hidden = lines.all.length < 2;
      hide.hidden = !shown;
      element.hidden = list.hidden && others.hidden;
      const current = list.querySelector("[aria-current]");
      if (focused && current instanceof HTMLElement) current.focus({ preventScroll: true });
    },
  };
}
