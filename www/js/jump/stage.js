import { h } from "../ui/dom.js";
import { createBoard } from "./board/board.js";
import { createEditMode } from "./modes/edit.js";
import { createLoopsMode } from "./modes/loops.js";
import { createPlayMode } from "./modes/play.js";
import { createSearchMode } from "./modes/search.js";
import { createValuesMode } from "./modes/values.js";
import { MODES } from "./session.js";

/** @import { JumpDirection } from "../../pkg/gridfall.js" */

/** @type {Record<string, JumpDirection | undefined>} */
const ARROW_KEYS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/**
 * The board, with the chosen mode's controls around it.
 * @param {import("./session.js").Session} session
 * @param {import("../contract.js").Host} host
 * @param {{ choose: () => void, another: () => void }} puzzles
 * @param {HTMLElement} banner Lies above the board.
 */
export function createStage(session, host, puzzles, banner) {
  const board = createBoard(session, {
    point: (cell) => mode().point?.(cell),
    tap: (cell) => mode().tap?.(cell),
  });
  const context = { session, board, host, refresh: () => show(false) };
  const modes = {
    play: createPlayMode(context, puzzles),
    values: createValuesMode(context),
    loops: createLoopsMode(context),
    search: createSearchMode(context),
    edit: createEditMode(context),
  };
  /** @returns {import("./modes/mode.js").Mode} */
  const mode = () => modes[session.mode];

  const switches = MODES.map((name) => {
    const onclick = () => session.setMode(name);
    const attributes = { type: "button", "data-testid": `jump-mode-${name}`, onclick };
    return { name, element: h("button", attributes, modes[name].label) };
  });
  const switcher = h("div", { class: "segmented", role: "group", "aria-label": "View" });
  switcher.append(...switches.map(({ element }) => element));
  const head = h("div", { class: "jump-head" });
  const foot = h("div", { class: "jump-foot" });
  let said = "";
  const side = h("div", { class: "jump-side" });
  const element = h(
    "div",
    { class: "stage jump" },
    h("div", { class: "jump-top" }, switcher, head),
    banner,
    board.element,
    foot,
  );

  /** @param {boolean} afresh Whether to say its message again, over any from elsewhere. */
  function show(afresh) {
    const focused = document.activeElement;
    const { bar, foot: controls, card, render } = mode();
    for (const { name, element } of switches) element.ariaPressed = String(name === session.mode);
    if (head.firstChild !== bar) {
      head.replaceChildren(bar);
      foot.replaceChildren(controls);
      side.replaceChildren(card);
    }
    const { scene, message, speed } = render();
    board.show(scene, speed);
    const state = session.answered && session.shown ? "done" : "idle";
    if (afresh || state + message !== said) host.status(state, message);
    said = state + message;
    // A control that has gone would take the keyboard's place with it.
    const gone =
      focused instanceof HTMLElement && (focused.matches(":disabled") || !focused.offsetParent);
    if (gone && (element.contains(focused) || side.contains(focused)))
      board.canvas.focus({ preventScroll: true });
  }

  return {
    element,
    side,
    board,
    show,
    skipSearchTo: modes.search.skipTo,
    pause: () => mode().pause?.(),
    /** @param {KeyboardEvent} event */
    key(event) {
      const direction = ARROW_KEYS[event.key];
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey) {
        if (key !== "z" && key !== "y") return false;
      } else if (direction) {
        if (event.target instanceof HTMLInputElement) return false;
        // A held key would soon throw the coin off the board.
        if (!event.repeat || session.mode !== "play") mode().arrow(direction);
        return true;
      }
      return mode().key?.(key === "z" && event.shiftKey ? "y" : key) ?? false;
    },
  };
}
