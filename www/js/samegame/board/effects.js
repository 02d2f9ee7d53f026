/** What a move looks and sounds like, beyond its tiles falling. */

import { h } from "../../ui/dom.js";
import { chime } from "../../ui/sound.js";
import { prefersReducedMotion } from "../../ui/theme.js";
import { swatch } from "../tiles.js";

/** @import { SameGameBoard, SameGameMove } from "../../../pkg/gridfall.js" */
/** @import { Session, Update } from "../session.js" */

const LARGE_GROUP = 10;
const MOST_SPARKS = 28;
const LIFE_MS = 1300;

/** @param {HTMLElement} tag @param {SameGameBoard} board @param {SameGameMove} cell */
export function placeOver(tag, { height }, [x, y]) {
  tag.style.setProperty("--column", String(x));
  tag.style.setProperty("--row", String(height - 1 - y));
}

/** @param {number} count @param {(index: number) => SVGElement} piece */
function sparks(count, piece) {
  return Array.from({ length: count }, (_, index) => {
    const spark = piece(index);
    spark.style.setProperty("--turn", `${index / count}turn`);
    spark.style.setProperty("--reach", `${70 + 3 * count + (index % 3) * 36}px`);
    return spark;
  });
}

/**
 * Points float up from a group, a large one bursts, and a larger one rings higher and longer.
 * @param {HTMLElement} viewport
 * @param {Session} session
 * @param {Update} update
 */
export function celebrate(viewport, { position, notes }, { step, change }) {
  if (!step || !change) return;
  const [isLarge, isCleared] = [step.size >= LARGE_GROUP, position.left === 0];
  const note = Math.min(9, Math.floor(2 * Math.log2(step.size)));
  chime(...(isCleared ? [3, 5, 7, 8, 10] : isLarge ? [note - 3, note - 1, note + 2] : [note]));
  if (prefersReducedMotion()) return;

  const count = isCleared ? MOST_SPARKS : isLarge ? Math.min(step.size, MOST_SPARKS) : 0;
  const tag = h(
    "div",
    { class: isLarge ? "board-tag burst large" : "board-tag burst" },
    ...sparks(count, (index) =>
      isCleared ? swatch(index % 6) : swatch(step.colour, notes.palette),
    ),
    step.points > 0 && h("span", { class: "points" }, `+${step.points}`),
  );
  placeOver(tag, position.board, change.removed[change.removed.length >> 1]);
  const layer = h("div", { class: "effects", "aria-hidden": "true" }, tag);
  viewport.append(layer);
  setTimeout(() => layer.remove(), LIFE_MS);
}
