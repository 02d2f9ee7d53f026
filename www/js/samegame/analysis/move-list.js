import { t } from "../../i18n/i18n.js";
import { button, card, h } from "../../ui/dom.js";
import { scoreText } from "../rules.js";
import { swatch } from "../tiles.js";
import { groupName } from "../words.js";

/** @import { SameGameEntry } from "../../../pkg/gridfall.js" */

/** Laying out the thousand moves of a large board would stall the page, so they come in pages. */
const PAGE = 32;

/**
 * A short form for the eye, and a sentence for a screen reader.
 * @param {string} title
 * @param {() => void} onclick
 * @param {(Node | string)[]} brief
 */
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
  const list = h("ol", {
    class: "moves",
    "data-testid": "move-list",
    "aria-label": t("figure.moves"),
  });
  const element = card(t("figure.moves"), list);
  /**
   * What is on show, so that only the moves that changed are made again.
   * @type {{ key: string, number: number, item: HTMLElement, move: HTMLElement }[]}
   */
  let rows = [];
  let listed = "";

  /** @param {SameGameEntry} entry @param {number} number */
  function makeRow({ step, variations }, number) {
    const { palette } = session.notes;
    const title = t("moves.move", { number, group: groupName(step, palette) });
    const move = moveButton(title, () => session.seek(number), [
      h("small", {}, String(number)),
      swatch(step.colour, palette),
      String(step.size),
    ]);
    const others = variations.map(({ node, step, score, over }) => {
      const outcome = t(over ? "moves.endsOn" : "moves.soFar", {
        score: scoreText(session.start.rules, score),
      });
      const name = t("moves.variation", { number, group: groupName(step, palette), outcome });
      const other = moveButton(name, () => session.choose(node), [
        h("small", {}, t("moves.or")),
        swatch(step.colour, palette),
        String(step.size),
        h("small", {}, outcome),
      ]);
      other.classList.add("variation");
      return other;
    });
    return { move, item: h("li", {}, move, ...others) };
  }

  /**
   * Lists the page of moves that holds a place, with the pages on either side.
   * @param {number} place
   */
  function showAround(place) {
    const { entries } = session;
    const first = Math.max(0, Math.floor(place / PAGE) - 1) * PAGE;
    const end = Math.min(entries.length, first + 3 * PAGE);
    const shown = entries.slice(first, end).map((entry, offset) => {
      const number = first + offset + 1;
      const key = JSON.stringify([number, entry]);
      return rows.find((row) => row.key === key) ?? { key, number, ...makeRow(entry, number) };
    });
    const keys = JSON.stringify([end < entries.length, shown.map(({ key }) => key)]);
    if (keys !== listed)
      list.replaceChildren(
        first > 0 ? pageLink(t("moves.earlier"), first) : "",
        ...shown.map(({ item }) => item),
        end < entries.length ? pageLink(t("moves.later"), end + 1) : "",
      );
    [rows, listed] = [shown, keys];

    const centre = rows.find(({ number }) => number === place) ?? rows.at(0);
    for (const { move, number } of rows) {
      move.tabIndex = move === centre?.move ? 0 : -1;
      move.ariaCurrent = number === session.place ? "step" : null;
    }
    // Not scrollIntoView, which would move the page as well.
    requestAnimationFrame(() => {
      list.scrollTop = (centre?.move.offsetTop ?? 0) - list.clientHeight / 2 + 14;
    });
    return centre?.move;
  }

  /** @param {string} label @param {number} place */
  function pageLink(label, place) {
    const show = () => showAround(place)?.focus({ preventScroll: true });
    return h("li", { class: "more" }, button(label, show, { kind: "quiet" }));
  }

  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    session.seek(session.place + step);
  });

  session.subscribe(({ kind }) => {
    const focused = list.contains(document.activeElement);
    if (kind === "board") [rows, listed] = [[], ""];
    element.hidden = session.entries.length === 0;
    const current = showAround(session.place);
    if (focused) current?.focus({ preventScroll: true });
  });

  return element;
}
