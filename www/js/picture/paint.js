/** Draws a picture with the reading laid over it. */

import { Sprites } from "../samegame/tiles.js";
import { EMPTY } from "./draft.js";

/** @typedef {import("../engine/picture.js").Rectangle} Rectangle */

const WARNING = "#ffc93c";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {object} scene
 * @param {HTMLImageElement} scene.image
 * @param {Rectangle} scene.view The part of the picture that fills the canvas.
 * @param {Rectangle} scene.crop
 * @param {import("./draft.js").Draft} [scene.draft]
 * @param {number} [scene.cursor] The index of the cell that the keyboard is on.
 */
export function paint(canvas, { image, view, crop, draft, cursor }) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = canvas.width / view.width;
  const [left, top] = [(crop.x - view.x) * scale, (crop.y - view.y) * scale];
  const [width, height] = [crop.width * scale, crop.height * scale];

  context.reset();
  context.drawImage(
    image,
    -view.x * scale,
    -view.y * scale,
    image.width * scale,
    image.height * scale,
  );
  context.rect(0, 0, canvas.width, canvas.height);
  context.rect(left, top, width, height);
  context.fillStyle = "#0c0d18a0";
  context.fill("evenodd");
  context.translate(left, top);
  if (draft)
    paintCells(context, draft, [width / draft.board.width, height / draft.board.height], cursor);
  outline(context, [0, 0, width, height], "#fff");
}

/**
 * Each tile gets a small copy of what it was read as, so that a wrong one stands out.
 * @param {CanvasRenderingContext2D} context
 * @param {import("./draft.js").Draft} draft
 * @param {[number, number]} pitch
 * @param {number} [cursor]
 */
function paintCells(context, { board, palette, doubtful }, [across, down], cursor) {
  const side = Math.max(3, Math.round(0.46 * Math.min(across, down)));
  const sprites = new Sprites(side, palette);
  /** @type {(index: number) => [number, number, number, number]} */
  const box = (index) => [
    (index % board.width) * across,
    Math.floor(index / board.width) * down,
    across,
    down,
  ];

  context.strokeStyle = "#80808070";
  for (const [index, colour] of board.cells.entries()) {
    const [x, y] = box(index);
    context.strokeRect(...box(index));
    if (colour === EMPTY) continue;
    const [left, top] = [Math.round(x + (across - side) / 2), Math.round(y + (down - side) / 2)];
    const rim = side / 14;
    context.beginPath();
    context.roundRect(left - rim, top - rim, side + 2 * rim, side + 2 * rim, side * 0.33);
    context.fillStyle = doubtful.has(index) ? WARNING : "#fff";
    context.fill();
    context.drawImage(sprites.get(colour, 0), left, top);
  }
  for (const index of doubtful) outline(context, box(index), WARNING);
  if (cursor !== undefined) outline(context, box(cursor), "#fff");
}

/**
 * A line that shows on any colour.
 * @param {CanvasRenderingContext2D} context
 * @param {[number, number, number, number]} box
 * @param {string} colour
 */
function outline(context, box, colour) {
  for (const [style, width] of /** @type {const} */ ([
    ["#000", 4.5],
    [colour, 2.5],
  ])) {
    context.strokeStyle = style;
    context.lineWidth = width * devicePixelRatio;
    context.strokeRect(...box);
  }
}
