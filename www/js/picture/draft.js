import { colourOf } from "../samegame/tiles.js";

export const EMPTY = -1;

/** @param {number[]} rgb */
const hex = (rgb) => `#${rgb.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

/** A reading while a person checks and corrects it. */
export class Draft {
  /** @param {import("../engine/picture.js").Sighting} sighting @param {number} [colours] The fewest. */
  constructor({ width, height, cells, frame, palette, doubtful }, colours = 0) {
    this.board = { width, height, cells };
    this.frame = frame;
    this.colours = Math.max(colours, Math.max(...cells) + 1);
    /** The picture's colours, and the usual ones for any that it lacks. */
    this.palette = palette
      ? Array.from({ length: this.colours }, (_, at) =>
          palette[at] ? hex(palette[at]) : colourOf(at),
        )
      : undefined;
    /** Indices of cells. */
    this.doubtful = new Set(doubtful.map(([x, y]) => (height - 1 - y) * width + x));
  }

  /** @param {number} index @param {number} colour */
  correct(index, colour) {
    this.board.cells[index] = colour;
    this.doubtful.delete(index);
  }

  get tiles() {
    return this.board.cells.filter((colour) => colour !== EMPTY).length;
  }

  get hasFloatingTiles() {
    const { width, cells } = this.board;
    return cells.some((colour, index) => colour !== EMPTY && cells[index + width] === EMPTY);
  }

  /** @param {number} index */
  describe(index) {
    const { width, cells } = this.board;
    const place = `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;
    const tile = cells[index] === EMPTY ? "empty" : `colour ${cells[index] + 1}`;
    return `${place}: ${tile}${this.doubtful.has(index) ? ", doubtful" : ""}`;
  }
}
