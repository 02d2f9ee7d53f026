import { drawBoard } from "../samegame/tiles.js";
import { h } from "../ui/dom.js";
import { themeColour } from "../ui/theme.js";
import { puzzleName } from "./words.js";

/** @import { JumpBoard, Puzzle } from "../../pkg/gridfall.js" */

/** The longer side of the picture, in its own pixels. The style sheet scales it down. */
const SIDE = 560;
const LARGEST_CELL = 56;
/** Of a larger Jump board, only this much of the top left corner would be legible. */
const JUMP_CORNER = 16;

/** @param {CanvasRenderingContext2D} context @param {JumpBoard} board @param {number} size */
function drawJump(context, { columns, cells }, size) {
  const [tile, ink] = [themeColour("--jump-tile"), themeColour("--ink")];
  context.font = `600 ${size * 0.6}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let y = 0; y < context.canvas.height; y += size) {
    for (let x = 0; x < context.canvas.width; x += size) {
      const jump = cells[(y / size) * columns + x / size];
      if (jump === 0) continue;
      context.fillStyle = tile;
      context.beginPath();
      context.roundRect(x + 2, y + 2, size - 4, size - 4, size / 5);
      context.fill();
      context.fillStyle = ink;
      context.fillText(String(jump), x + size / 2, y + size * 0.54);
    }
  }
}

/** A small still picture of a board. @param {Puzzle} puzzle */
export function thumbnail(puzzle) {
  const [columns, rows] =
    puzzle.game === "samegame"
      ? [puzzle.board.width, puzzle.board.height]
      : [puzzle.board.columns, puzzle.board.rows].map((side) => Math.min(side, JUMP_CORNER));
  const size = Math.min(LARGEST_CELL, Math.floor(SIDE / Math.max(columns, rows)));
  const canvas = h("canvas", {
    width: columns * size,
    height: rows * size,
    role: "img",
    "aria-label": `The board as it was read: ${puzzleName(puzzle)}`,
  });
  canvas.style.width = `${canvas.width / 2}px`;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  if (puzzle.game === "samegame") drawBoard(context, puzzle.board, size);
  else drawJump(context, puzzle.board, size);

  const isCorner = puzzle.game === "jump" && columns * rows < puzzle.board.cells.length;
  const caption = isCorner && h("figcaption", { class: "note" }, "The top left corner");
  return h("figure", { class: "thumbnail" }, canvas, caption);
}
