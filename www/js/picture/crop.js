/** The geometry of a crop and of the view round it, in the picture's pixels. */

import { clamp } from "../numbers.js";

/** @typedef {import("../engine/picture.js").Rectangle} Rectangle */
/** @typedef {{ name: string, right: boolean, bottom: boolean }} Corner */

/** @type {Corner[]} */
export const CORNERS = [
  { name: "top left", right: false, bottom: false },
  { name: "top right", right: true, bottom: false },
  { name: "bottom left", right: false, bottom: true },
  { name: "bottom right", right: true, bottom: true },
];

const SMALLEST = 8;

/** @param {HTMLImageElement} image @returns {Rectangle} */
export const whole = ({ width, height }) => ({ x: 0, y: 0, width, height });

/** @param {Rectangle} crop @param {Corner} corner @returns {[number, number]} */
export function pointOf({ x, y, width, height }, { right, bottom }) {
  return [right ? x + width : x, bottom ? y + height : y];
}

/**
 * The crop with one corner moved as near to a point as it can go.
 * @param {Rectangle} crop
 * @param {Corner} corner
 * @param {[number, number]} point
 * @param {Rectangle} bounds
 * @returns {Rectangle}
 */
export function moveCorner(crop, { right, bottom }, point, bounds) {
  /** @type {(start: number, length: number, isEnd: boolean, to: number, limit: number) => number[]} */
  const along = (start, length, isEnd, to, limit) =>
    isEnd
      ? [start, clamp(to, start + SMALLEST, limit)]
      : [clamp(to, 0, start + length - SMALLEST), start + length];
  const [x, east] = along(crop.x, crop.width, right, point[0], bounds.width);
  const [y, south] = along(crop.y, crop.height, bottom, point[1], bounds.height);
  return { x, y, width: east - x, height: south - y };
}

/**
 * A view of this shape that shows the subject with room round it.
 * @param {Rectangle} subject
 * @param {number} aspect Width over height.
 * @returns {Rectangle}
 */
export function viewOf(subject, aspect) {
  const width = 1.16 * Math.max(subject.width, subject.height * aspect);
  const height = width / aspect;
  const [x, y] = [
    subject.x + (subject.width - width) / 2,
    subject.y + (subject.height - height) / 2,
  ];
  return { x, y, width, height };
}
