import { card, h } from "../../ui/dom.js";
import { plural } from "../../ui/words.js";
import { swatch } from "../tiles.js";
import { groupName } from "../words.js";

/** @import { SameGameEntry } from "../../../pkg/gridfall.js" */

/** A short form for the eye, and a sentence for a screen reader. @param {string} title @param {() => void} onclick @param {(Node | string)[]} brief */
function moveButton(title, onclick, brief) {
  return h(
    "button",
    { type: "button", class: "move", title, onclick },
    h("span", { class: "visually-hidden" }, title),
    h("span", { class: "brief", "aria-hidden": "true" }, ...brief),
  );
}

/**
 * The moves of the chosen line, each with the variations that leave it there.
 * @param {import("../session.js").Session} session
 */
export function createMoveList(session) {
  const list = h("ol", { class: "moves", "data-testid": "move-list", "aria-label": "Moves" });
  const element = card("Moves", list);
  /** What is on show, so that only the moves that changed are made again. @type {{ key: string, item: HTMLElement, move: HTMLElement }[]} */
  const rows = [];
  /** @type {HTMLElement | undefined} */
  let current;

  /** @param {SameGameEntry} entry @param {number} number */
  function makeRow({ step, variations }, number) {
    const { palette } = session.notes;
    const title = `Move ${number}: ${groupName(step, palette)}, ${plural(step.points, "point")}`;
    const move = moveButton(title, () => session.seek(number), [
      h("small", {}, String(number)),
      swatch(step.colour, palette),
      String(step.size),
    ]);
    move.tabIndex = -1;
    const others = variations.map(({ node, step, score, over }) => {
      const outcome = `${over ? "ends on" : "so far"} ${score}`;
      const name = `Variation at move ${number}: ${groupName(step, palette)}, ${outcome}`;
      const other = moveButton(name, () => session.choose(node), [
        h("small", {}, "or"),
        swatch(step.colour, palette),
        String(step.size),
        h("small", {}, outcome),
      ]);
      other.classList.add("variation");
      return other;
    });
    return { move, item: h("li", {}, move, ...others) };
  }

  function showCurrent() {
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", "-1");
    current = rows[Math.max(0, session.place - 1)]?.move;
    current?.setAttribute("tabindex", "0");
    if (session.place > 0) current?.setAttribute("aria-current", "step");
    // Not scrollIntoView, which would move the page as well.
    requestAnimationFrame(() => {
      list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2 + 14;
    });
  }

  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    session.seek(session.place + step);
  });

  session.subscribe(({ kind }) => {
    const focused = list.contains(document.activeElement);
    const { entries } = session;
    for (const { item } of rows.splice(kind === "board" ? 0 : entries.length)) item.remove();
    for (const [index, entry] of entries.entries()) {
      const key = JSON.stringify(entry);
      if (rows[index]?.key === key) continue;
      const row = { key, ...makeRow(entry, index + 1) };
      if (rows[index]) rows[index].item.replaceWith(row.item);
      else list.append(row.item);
      rows[index] = row;
    }
    element.hidden = entries.length === 0;
    showCurrent();
    if (focused) current?.focus({ preventScroll: true });
  });

  return element;
}
