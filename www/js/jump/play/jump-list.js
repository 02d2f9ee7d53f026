import { format, t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { DIRECTIONS, movesOf } from "../cells.js";

/** The list holds this many jumps, around the place. */
const WINDOW = 18;
/** The jumps that a variation shows after it parts from the line. */
const GLIMPSE = 6;

/**
 * The jumps of the line, and every other line that the player has tried.
 * @param {import("../session.js").Session} session
 * @param {{ seek: (place: number) => void, choose: (line: string) => void }} on
 */
export function createJumpList(session, on) {
  const attributes = { class: "jump-moves", "aria-label": t("jump.jumps") };
  const list = h("ol", { ...attributes, "data-testid": "move-list" });
  const others = h("div", { class: "jump-tries" });
  /** What is on show, so that pointing at the board does not rebuild it. */
  let built = "";

  /** @param {import("../../../pkg/gridfall.js").JumpDirection} direction @param {number} number */
  function move(direction, number) {
    const { name, arrow } = DIRECTIONS[direction];
    const attributes = {
      type: "button",
      class: "move",
      "aria-label": t("jump.list.jump", { number, direction: t(`jump.direction.${name}`) }),
      "aria-current": number === session.place && "step",
      onclick: () => on.seek(number),
    };
    return h("li", {}, h("button", attributes, h("small", {}, format(number)), arrow));
  }

  /** @param {string} line */
  function variation(line) {
    const moves = movesOf(line);
    const parting = moves.findIndex((direction, at) => direction !== session.line[at]);
    const arrows = moves.slice(parting, parting + GLIMPSE).map((way) => DIRECTIONS[way].arrow);
    return h(
      "button",
      {
        type: "button",
        class: "move variation",
        "data-testid": "jump-variation",
        onclick: () => on.choose(line),
      },
      h("small", {}, t("jump.list.variation", { number: parting + 1 })),
      `${arrows.join(" ")}${line.length > parting + GLIMPSE ? " …" : ""}`,
      h("small", {}, t("jump.list.length", { count: line.length })),
    );
  }

  return {
    element: h("div", { class: "jump-list" }, list, others),
    show() {
      const { lines, line, place } = session;
      const state = [lines.length, line, place].join();
      if (state === built) return;
      built = state;
      const hadFocus = list.contains(document.activeElement);
      const first = Math.floor(Math.max(0, place - 1) / WINDOW) * WINDOW;
      const moves = movesOf(line.slice(first, first + WINDOW));
      list.replaceChildren(...moves.map((direction, index) => move(direction, first + index + 1)));
      others.replaceChildren(...lines.filter((other) => !line.startsWith(other)).map(variation));
      const current = list.querySelector("[aria-current]");
      if (hadFocus && current instanceof HTMLElement) current.focus({ preventScroll: true });
    },
  };
}
