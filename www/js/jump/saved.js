/** A game as plain JSON. Every later release must still read version 1. */

import { field } from "../library/store.js";
import { MODES } from "./session.js";

/** @import { Setup } from "./session.js" */

const VERSION = 1;

/** The page draws, links and saves boards up to this many rows and columns. */
export const LARGEST_SIDE = 200;

/** @param {{ rows: number, columns: number }} size */
export const isTooLarge = ({ rows, columns }) => Math.max(rows, columns) > LARGEST_SIDE;

/** @param {Required<Setup>} setup */
export function toSaved({ board: { rows, columns, cells }, ...rest }) {
  return { version: VERSION, rows, columns, cells: cells.join(""), ...rest };
}

/** Checks the shape; the engine checks the board and the jumps. @param {unknown} saved @returns {Setup} */
export function fromSaved(saved) {
  const damaged = () => new Error("the saved game is damaged, or comes from a later version");
  /** @param {unknown} value */
  function text(value) {
    if (typeof value !== "string") throw damaged();
    return value;
  }
  /** @param {string} name */
  function integer(name) {
    const value = field(saved, name);
    if (typeof value !== "number" || !Number.isInteger(value)) throw damaged();
    return value;
  }
  const size = { rows: integer("rows"), columns: integer("columns") };
  const [digits, lines] = [text(field(saved, "cells")), field(saved, "lines")];
  const readable = integer("version") === VERSION && /^\d+$/.test(digits);
  if (!readable || isTooLarge(size) || !Array.isArray(lines)) throw damaged();
  return {
    board: { ...size, cells: Uint8Array.from(digits, Number) },
    lines: lines.map(text),
    place: integer("place"),
    shown: field(saved, "shown") === true,
    rival: text(field(saved, "rival")),
    title: text(field(saved, "title")),
    mode: MODES.find((mode) => mode === field(saved, "mode")),
  };
}
