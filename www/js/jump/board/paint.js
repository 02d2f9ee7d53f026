/** Small strokes that the parts of the board share. */

import { themeColour } from "../../ui/theme.js";

/** @import { Point } from "./scene.js" */

/** @type {string | undefined} */
let family;

/** A colour of jump.css. @param {string} name */
export const colour = (name) => themeColour(`--jump-${name}`);

/** Sets a centred font. Setting one is slow, so do it once for many labels. @param {CanvasRenderingContext2D} context @param {number} size */
export function setFont(context, size, weight = 700) {
  family ??= getComputedStyle(document.body).fontFamily;
  context.font = `${weight} ${Math.round(size)}px ${family}`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  /** Writes with the middle of the digits on a point. @param {string} text @param {Point} point */
  return (text, { x, y }, mostWidth = size * 9) =>
    context.fillText(text, x, y + 0.36 * size, mostWidth);
}

/** @param {CanvasRenderingContext2D} context @param {Point} centre @param {number} radius @param {string} fill */
export function disc(context, { x, y }, radius, fill) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}
