import { h } from "../../ui/dom.js";
import { DIRECTIONS, destination } from "../words.js";

/** @import { JumpDirection } from "../../../pkg/gridfall.js" */

/** @type {JumpDirection[]} */
const ORDER = ["L", "U", "D", "R"];

/**
 * A button for each jump, for screen readers and for boards whose cells are too small to hit.
 * @param {import("../session.js").Session} session
 * @param {{ jump: (direction: JumpDirection) => void, preview: (direction: JumpDirection | undefined) => void }} on
 */
export function createPad(session, on) {
  const keys = ORDER.map((direction) => {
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
  const element = h("div", { class: "row jump-pad", role: "group", "aria-label": "Jump" });
  element.append(...keys.map(({ key }) => key));

  return {
    element,
    /** @param {boolean} visible @param {JumpDirection | undefined} hinted */
    show(visible, hinted) {
      element.hidden = !visible;
      const { options, board } = session;
      for (const { direction, key } of keys) {
        const option = options.find((way) => way.direction === direction);
        if (!option) continue;
        const onto = option.target && board.cells[session.indexOf(option.target)];
        key.ariaLabel = `Jump ${DIRECTIONS[direction].name} ${destination(option)}${onto ? `, a ${onto}` : ""}`;
        key.classList.toggle("lands", option.lands);
        key.classList.toggle("hinted", direction === hinted);
      }
    },
  };
}
