/** The small boards of a search. */

import { format } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { stillPicture } from "../board/still.js";
import { lookOf } from "../colours.js";
import { shownScore } from "../rules.js";

/** @import { Recording } from "./recording.js" */

const PIXELS = 140;

/** The size of the group that leads to a node, on its colour. @param {Recording} recording @param {number} node */
export function groupChip({ nodes, puzzle }, node) {
  const move = nodes[node].from?.[1];
  const chip = h("span", { class: "group-chip" }, move && format(move.size));
  if (move) chip.style.setProperty("--tile", lookOf(move.colour, puzzle.palette).fill);
  return chip;
}

/** A node's board over its move and its score. @param {Recording} recording @param {number} node */
export function position(recording, node) {
  const { rules, palette } = recording.puzzle;
  const score = h("b", {}, format(shownScore(rules, recording.score(node))));
  return h(
    "div",
    { class: "position" },
    stillPicture(recording.board(node), palette, [], PIXELS),
    h("div", {}, groupChip(recording, node), score),
  );
}
