import { t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { DIRECTIONS, movesOf } from "../cells.js";
import { optionText } from "./commentary.js";

/** @import { JumpDirection } from "../../../pkg/gridfall.js" */

/** On a board with a longer side, a phone's cells are too small to hit. */
const LARGEST_TAPPED_SIDE = 10;

/**
 * A button for each jump. On a small board only screen readers and the Tab key find them.
 * @param {import("../session.js").Session} session
 * @param {{ jump: (direction: JumpDirection) => void, preview: (direction: JumpDirection | undefined) => void }} on
 */
export function createPad(session, on) {
  const keys = movesOf("LUDR").map((direction) => {
    const [enter, leave] = [() => on.preview(direction), () => on.preview(undefined)];
    const attributes = {
      type: "button",
      class: "button",
      "data-testid": `jump-${DIRECTIONS[direction].name}`,
      onclick: () => on.jump(direction),
      onpointerenter: enter,
      onfocus: enter,
      onpointerleave: leave,
      onblur: leave,
    };
    return { direction, key: h("button", attributes, DIRECTIONS[direction].arrow) };
  });
  const isNeeded = Math.max(session.board.rows, session.board.columns) > LARGEST_TAPPED_SIDE;
  const kind = isNeeded ? "jump-pad" : "jump-pad spare";
  const attributes = { class: kind, role: "group", "aria-label": t("jump.jumps") };

  return {
    element: h("div", attributes, ...keys.map(({ key }) => key)),
    show() {
      const { options } = session;
      for (const { direction, key } of keys) {
        const option = options.find((way) => way.direction === direction);
        key.disabled = !option;
        key.ariaLabel = option ? optionText(session, option) : null;
        key.classList.toggle("lands", option?.lands === true);
      }
    },
  };
}
