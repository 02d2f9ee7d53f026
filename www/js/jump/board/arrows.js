import { colour } from "./paint.js";
import { curveOf } from "./scene.js";

/** @import { Camera } from "../../ui/camera.js" */
/** @import { Arrow } from "./scene.js" */

/** Faint arrows are left out when more than this many are in view: they would only be a blur. */
const MOST_FAINT = 60;

/** Faint arrows go underneath. The others have a casing, which parts them where they cross. @param {CanvasRenderingContext2D} context @param {Camera} camera @param {Arrow[]} arrows */
export function drawArrows(context, camera, arrows) {
  const inView = arrows.filter(isInView(camera.visible));
  const faint = inView.filter((arrow) => arrow.faint);
  const width = Math.max(2 * camera.ratio, camera.cell * 0.048);
  context.save();
  context.lineCap = context.lineJoin = "round";
  context.globalAlpha = faint.length > 24 ? 0.2 : 0.4;
  for (const arrow of faint.length > MOST_FAINT ? [] : faint) {
    drawArrow(context, shapeOf(camera, arrow, width * 0.6), colour(arrow.hue), arrow.dashed);
  }
  context.globalAlpha = 1;
  for (const arrow of inView.filter(({ faint }) => !faint)) {
    const shape = shapeOf(camera, arrow, width);
    drawArrow(context, shape, colour("tile"), false, width * 0.9);
    drawArrow(context, shape, colour(arrow.hue), arrow.dashed);
  }
  context.restore();
}

/** @param {Camera["visible"]} view @returns {(arrow: Arrow) => boolean} */
function isInView({ firstRow, endRow, firstColumn, endColumn }) {
  return ({ from, to }) =>
    Math.max(from[0], to[0]) >= firstRow - 1 &&
    Math.min(from[0], to[0]) <= endRow &&
    Math.max(from[1], to[1]) >= firstColumn - 1 &&
    Math.min(from[1], to[1]) <= endColumn;
}

/** A jump's curve, cut back to clear the numbers at its ends. @param {Camera} camera @param {Arrow} arrow @param {number} width */
function shapeOf(camera, { from, to }, width) {
  const { at, length } = curveOf(camera, from, to);
  const headLength = Math.min(width * 3.6, length * 0.4);
  const clear = Math.min(camera.cell * 0.27, length * 0.24) / length;
  const [first, last] = [clear, 1 - clear - headLength / length];
  const [tail, middle, neck, tip] = [at(first), at((first + last) / 2), at(last), at(1 - clear)];

  const shaft = new Path2D();
  shaft.moveTo(tail.x, tail.y);
  const pull = { x: 2 * middle.x - (tail.x + neck.x) / 2, y: 2 * middle.y - (tail.y + neck.y) / 2 };
  shaft.quadraticCurveTo(pull.x, pull.y, neck.x, neck.y);

  const head = new Path2D();
  const wing = { x: (tip.y - neck.y) * 0.52, y: (neck.x - tip.x) * 0.52 };
  head.moveTo(tip.x, tip.y);
  head.lineTo(neck.x + wing.x, neck.y + wing.y);
  head.lineTo(neck.x - wing.x, neck.y - wing.y);
  head.closePath();
  return { shaft, head, width };
}

/** @param {CanvasRenderingContext2D} context @param {ReturnType<typeof shapeOf>} shape @param {string} paint */
function drawArrow(context, { shaft, head, width }, paint, dashed = false, casing = 0) {
  context.strokeStyle = context.fillStyle = paint;
  context.lineWidth = width + casing;
  context.setLineDash(dashed ? [width * 1.2, width * 2] : []);
  context.stroke(shaft);
  context.setLineDash([]);
  context.fill(head);
  if (!casing) return;
  context.lineWidth = casing;
  context.stroke(head);
}
