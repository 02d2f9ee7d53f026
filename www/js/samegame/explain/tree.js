/** The search's tree: a row for each move of the lines that it is on, with the other choices there. */

import { format, t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { svg } from "../../ui/icons.js";
import { onThemeChange } from "../../ui/theme.js";
import { position } from "./positions.js";

/** @import { Recording } from "./recording.js" */
/** @typedef {{ nodes: number[], unseen: number }} Row */

/**
 * @param {Recording} recording
 * @param {import("../../../pkg/gridfall.js").SameGameTraceStep} step
 * @param {Set<number>} followed The nodes whose children are shown.
 * @param {number} room The most nodes in a row.
 */
function rowsOf(recording, step, followed, room) {
  /** @type {Row[]} */
  const rows = [];
  for (let all = [0]; all.length > 0; ) {
    const places = all.flatMap((node, place) => (followed.has(node) ? [place] : []));
    const distances = all.map((_, place) => Math.min(...places.map((to) => Math.abs(to - place))));
    const nearest = [...all.keys()].sort((a, b) => distances[a] - distances[b] || a - b);
    const nodes = all.filter((_, place) => nearest.indexOf(place) < room);
    rows.push({ nodes, unseen: all.length - nodes.length });
    all = nodes.flatMap((node) => (followed.has(node) ? recording.children(node, step) : []));
  }
  return rows;
}

/** A node's distance from the middle of its row, in nodes. @param {Row} row @param {number} node */
const offset = ({ nodes }, node) => nodes.indexOf(node) - (nodes.length - 1) / 2;

export function createTree() {
  const element = h("div", {
    class: "search-tree",
    role: "img",
    tabindex: 0,
    "aria-label": t("explain.tree"),
    "data-testid": "explain-tree",
  });
  /** @type {{ recording: Recording, place: number } | undefined} */
  let shown;
  /** The nodes of the last drawing, most of which the next one needs. @type {Map<number, HTMLElement>} */
  let drawn = new Map();

  function draw() {
    const pitch = Number.parseFloat(getComputedStyle(element).getPropertyValue("--pitch"));
    if (!shown || !element.isConnected) return;
    const { recording, place } = shown;
    const step = recording.steps[place];
    const lines = [step.node, ...(recording.algorithm === "beam" ? step.waiting : [])];
    const followed = new Set(lines.flatMap((node) => recording.path(node)));
    const room = Math.max(lines.length, Math.floor(element.clientWidth / pitch - 0.6));
    const rows = rowsOf(recording, step, followed, room);
    const [fates, best] = [recording.fates(place), recording.path(step.best)];
    const before = drawn;
    drawn = new Map();

    /** @param {number} node */
    function box(node) {
      const item = before.get(node) ?? position(recording, node);
      item.dataset.fate = fates.get(node) ?? "waiting";
      item.classList.toggle("best", best.includes(node));
      item.classList.toggle("current", node === step.node);
      drawn.set(node, item);
      return item;
    }

    /** @param {Row} above @param {Row} row */
    function branches(above, row) {
      const bold = (/** @type {number} */ node) => Number(followed.has(node));
      const curves = row.nodes
        .toSorted((a, b) => bold(a) - bold(b))
        .map((node) => {
          const [from, to] = [offset(above, recording.path(node).at(-2) ?? 0), offset(row, node)];
          const d = `M${from} 0C${from} .6 ${to} .4 ${to} 1`;
          return svg("path", { d, class: followed.has(node) ? "followed" : "" });
        });
      return svg("svg", { viewBox: "-.5 0 1 1", preserveAspectRatio: "none" }, ...curves);
    }

    element.replaceChildren(
      ...rows.flatMap((row, depth) => {
        const unseen = row.unseen > 0 && h("small", {}, `+${format(row.unseen)}`);
        const boxes = h("div", { class: "search-row" }, ...row.nodes.map(box), unseen);
        return depth > 0 ? [branches(rows[depth - 1], row), boxes] : [boxes];
      }),
    );
    const current = drawn.get(step.node)?.parentElement;
    if (current)
      element.scrollTop = current.offsetTop + 2.3 * current.offsetHeight - element.clientHeight;
  }

  new ResizeObserver(draw).observe(element);
  onThemeChange(() => {
    drawn.clear();
    draw();
  });

  return {
    element,
    /** @param {Recording} recording @param {number} place */
    show(recording, place) {
      if (recording !== shown?.recording) drawn.clear();
      shown = { recording, place };
      draw();
    },
    /** @param {...Node} content Shown in place of a tree. */
    clear(...content) {
      shown = undefined;
      element.replaceChildren(...content);
    },
  };
}
