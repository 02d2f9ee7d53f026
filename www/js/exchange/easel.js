import { clamp } from "../numbers.js";
import { lookOf } from "../samegame/colours.js";
import { joinsOf, Sprites } from "../samegame/tiles.js";
import { announce } from "../ui/announce.js";
import { ARROW_STEPS } from "../ui/keys.js";
import { themeColour } from "../ui/theme.js";
import { createViewport } from "../ui/viewport.js";

/** @import { Sketch } from "./sketch.js" */
/** @import { Spot } from "../ui/viewport.js" */

const LABEL =
  "Board to paint. Arrow keys move, Space paints, a digit paints that colour and moves on, Delete erases.";

/**
 * The canvas that a sketch is painted on, by mouse, touch or keyboard.
 * @param {Sketch} sketch
 * @param {{ brush: () => number, palette?: string[], onChange: () => void }} options
 */
export function createEasel(sketch, { brush, palette, onChange }) {
  let cursor = { column: 0, row: 0 };
  let showsCursor = false;
  let sprites = new Sprites(1, palette);
  /** The mouse's stroke, and whether it has painted yet. @type {{ begun: boolean } | undefined} */
  let stroke;
  const viewport = createViewport({
    label: LABEL,
    testid: "paint-board",
    draw,
    onPoint(spot) {
      showsCursor = Boolean(spot?.inside);
      if (spot?.inside) cursor = spot;
      viewport.redraw();
    },
    onTap: (spot) => paint(spot, brush()),
  });
  const { canvas, camera } = viewport;

  /** @param {CanvasRenderingContext2D} context */
  function draw(context) {
    const { width, cells } = sketch.board;
    const size = camera.cell;
    if (sprites.size !== Math.ceil(size)) sprites = new Sprites(Math.ceil(size), palette);
    context.fillStyle = themeColour("--line-strong");
    for (const [index, colour] of cells.entries()) {
      const [x, y] = [(index % width) * size, Math.floor(index / width) * size];
      if (colour < 0) context.fillRect(x + size * 0.47, y + size * 0.47, size * 0.06, size * 0.06);
      else context.drawImage(sprites.get(colour, joinsOf(cells, width, index)), x, y, size, size);
    }
    if (showsCursor) {
      context.strokeStyle = themeColour("--ink");
      context.lineWidth = Math.max(2, size / 14);
      context.beginPath();
      context.roundRect(cursor.column * size, cursor.row * size, size, size, size / 4);
      context.stroke();
    }
    return false;
  }

  /** @param {Spot} spot @param {number} colour */
  function paint({ column, row, inside }, colour) {
    if (!inside || !sketch.paint(column, row, colour, stroke?.begun)) return;
    if (stroke) stroke.begun = true;
    onChange();
  }

  /** @param {number} column @param {number} row */
  function moveCursor(column, row) {
    const { width, height } = sketch.board;
    cursor = { column: clamp(column, 0, width - 1), row: clamp(row, 0, height - 1) };
    showsCursor = true;
    viewport.reveal(cursor.column, cursor.row);
    const colour = sketch.at(cursor.column, cursor.row);
    const tile = colour < 0 ? "empty" : lookOf(colour, palette).name;
    announce(`Row ${cursor.row + 1}, column ${cursor.column + 1}: ${tile}`);
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { column, row } = cursor;
    const here = { column, row, inside: true };
    let step = ARROW_STEPS[event.key];
    if (/^[0-9]$/.test(event.key)) {
      paint(here, Number(event.key) - 1);
      const wraps = column + 1 === sketch.board.width && row + 1 < sketch.board.height;
      step = wraps ? [-column, 1] : [1, 0];
    } else if (event.key === " " || event.key === "Enter") paint(here, brush());
    else if (event.key === "Delete" || event.key === "Backspace") paint(here, -1);
    else if (!step) return;
    event.preventDefault();
    moveCursor(column + (step?.[0] ?? 0), row + (step?.[1] ?? 0));
  });

  /** A mouse paints as it drags, where a finger pans. @param {PointerEvent} event */
  function brushOver(event) {
    const isStroke =
      event.pointerType === "mouse" && event.buttons === 1 && event.target === canvas;
    if (!isStroke || (event.type === "pointermove" && !stroke)) {
      stroke = undefined;
      return;
    }
    event.stopPropagation();
    if (event.type === "pointerdown") stroke = { begun: false };
    const spot = camera.cellAt(event.offsetX * camera.ratio, event.offsetY * camera.ratio);
    if (spot.inside) cursor = spot;
    paint(spot, brush());
  }
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    viewport.element.addEventListener(type, brushOver, { capture: true });
  }

  return {
    element: viewport.element,
    /** Shows the sketch as it now is. */
    refresh() {
      const { width, height } = sketch.board;
      if (width === camera.columns && height === camera.rows) return viewport.redraw();
      cursor = { column: 0, row: 0 };
      viewport.setGrid(width, height);
    },
  };
}
