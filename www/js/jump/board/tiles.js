/** The tiles and holes, and the numbers that go over the arrows. */

import { themeColour } from "../../ui/theme.js";
import { colour, disc, setFont } from "./paint.js";
import { isSmall } from "./scene.js";

/** @import { JumpBoard } from "../../../pkg/gridfall.js" */
/** @import { Camera } from "../../ui/camera.js" */
/** @import { Look, Scene } from "./scene.js" */

/** The least CSS pixels a cell for a number and round corners. */
const LEAST_CELL = 9;
/** The opacity of what lies outside a spotlight. */
const RECEDED = 0.45;

/** @typedef {{ x: number, y: number, jump: number, look: Look, alpha: number }} Tile `x` and `y` are its centre. */

/** @param {Camera} camera @param {JumpBoard} board @param {Scene} scene */
export function visibleTiles({ visible, cell }, { columns, cells }, scene) {
  /** @type {Tile[]} */
  const tiles = [];
  for (let row = visible.firstRow; row < visible.endRow; row++) {
    for (let column = visible.firstColumn; column < visible.endColumn; column++) {
      const index = row * columns + column;
      const [x, y] = [(column + 0.5) * cell, (row + 0.5) * cell];
      const [jump, look] = [cells[index] ?? 0, scene.look(index)];
      tiles.push({ x, y, jump, look: look ?? {}, alpha: scene.spotlight && !look ? RECEDED : 1 });
    }
  }
  return tiles;
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {Tile[]} tiles */
export function drawTiles(context, { cell, ratio }, tiles) {
  const tiny = cell < LEAST_CELL * ratio;
  const side = cell - (cell < 5 ? 0 : 2 * Math.round(cell * 0.045) || 1);
  const lip = Math.round(cell * 0.04);
  const line = Math.max(ratio, cell * 0.045);

  /** @param {Tile} tile @param {number} inset */
  function outline({ x, y }, inset, rise = 0) {
    const [start, size] = [Math.floor(cell / 2 - side / 2) - cell / 2 + inset, side - 2 * inset];
    context.beginPath();
    context.roundRect(x + start, y + start, size, size - rise, cell * 0.2 - inset / 2);
  }

  /** @param {Tile} tile @param {string} fill */
  function face(tile, fill, alpha = 1, rise = 0) {
    context.fillStyle = fill;
    context.globalAlpha = alpha * tile.alpha;
    if (tiny) context.fillRect(tile.x - cell / 2, tile.y - cell / 2, side, side);
    else {
      outline(tile, 0, rise);
      context.fill();
    }
    context.globalAlpha = tile.alpha;
  }

  /** @param {Tile} tile @param {string} stroke @param {number} width */
  function border(tile, stroke, width, dash = 0) {
    outline(tile, width / 2);
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.setLineDash(dash ? [dash, dash] : []);
    context.stroke();
  }

  for (const tile of tiles) {
    const { hue, tint = 0.2, ring, ghost } = tile.look;
    context.globalAlpha = tile.alpha;
    if (tile.jump === 0) {
      if (tiny) continue;
      disc(context, tile, cell * 0.3, colour("hole-wall"));
      disc(context, { x: tile.x, y: tile.y + cell * 0.035 }, cell * 0.262, colour("hole"));
      continue;
    }
    if (ghost) face(tile, colour("tile"), 0.3);
    else {
      if (lip) face(tile, colour("lip"));
      face(tile, colour("tile"), 1, lip);
    }
    if (hue) face(tile, colour(hue), tiny ? Math.min(1, tint * 1.8) : tint);
    if (ring && hue && !tiny) border(tile, colour(hue), line);
    else if (ghost && hue && !tiny) border(tile, colour(hue), line * 0.6, cell * 0.1);
  }
  context.setLineDash([]);
  context.globalAlpha = 1;
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {Tile[]} all */
export function drawNumbers(context, camera, all) {
  const { cell, ratio } = camera;
  if (cell < LEAST_CELL * ratio) return;
  const tiles = all.filter(({ jump }) => jump > 0);
  const roomy = !isSmall(camera);
  let write = setFont(context, cell * (roomy ? 0.42 : 0.62), roomy ? 700 : 600);
  for (const { x, y, jump, look, alpha } of tiles) {
    const text = look.text ?? String(jump);
    // Squeezed any further, digits are only noise.
    if (text.length * 5 * ratio > cell) continue;
    context.fillStyle = themeColour(look.ghost ? "--muted" : "--ink");
    context.globalAlpha = alpha;
    write(text, { x, y: y - cell * 0.02 }, cell * 0.76);
  }
  context.globalAlpha = 1;
  if (!roomy) return;

  const size = Math.max(9 * ratio, cell * 0.155);
  write = setFont(context, size);
  for (const { x, y, jump, look } of tiles) {
    const [left, top] = [x - cell * 0.5, y - cell * 0.5];
    if (look.text !== undefined) {
      context.fillStyle = themeColour("--muted");
      write(String(jump), { x: left + cell * 0.19, y: top + cell * 0.2 });
    }
    if (look.badge === undefined) continue;
    const [width, height] = [size * (0.85 + 0.65 * look.badge.length), size * 1.5];
    context.fillStyle = colour(look.hue ?? "route");
    if (look.quiet) {
      write(look.badge, { x: left + width / 2 + cell * 0.05, y: top + height / 2 + cell * 0.06 });
      continue;
    }
    context.beginPath();
    context.roundRect(left, top, width, height, height / 2);
    context.fill();
    context.fillStyle = themeColour("--on-accent");
    write(look.badge, { x: left + width / 2, y: top + height / 2 });
  }
}
