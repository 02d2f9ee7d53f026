/** A SameGame board while it is being painted. Unlike a real one, its tiles may float. */
export class Sketch {
  /** @type {import("../contract.js").SameGameBoard[]} */
  #earlier = [];

  /** @param {import("../contract.js").SameGameBoard} board */
  constructor(board) {
    this.board = board;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {number} column @param {number} row From the top. */
  at(column, row) {
    return this.board.cells[row * this.board.width + column];
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {number} colour Or -1, to erase.
   * @param {boolean} [continues] Whether it is undone with the change before it.
   * @returns {boolean} Whether the cell changed.
   */
  paint(column, row, colour, continues = false) {
    if (this.at(column, row) === colour) return false;
    if (!continues) this.#earlier.push(this.board);
    const cells = this.board.cells.with(row * this.board.width + column, colour);
    this.board = { ...this.board, cells };
    return true;
  }

  /** The tiles stay at the bottom left. @param {number} width @param {number} height */
  resize(width, height) {
    const cells = Array.from({ length: width * height }, (_, index) => {
      const [column, row] = [index % width, Math.floor(index / width) + this.board.height - height];
      return column < this.board.width && row >= 0 ? this.at(column, row) : -1;
    });
    this.#earlier.push(this.board);
    this.board = { width, height, cells };
  }

  clear() {
    this.#earlier.push(this.board);
    this.board = { ...this.board, cells: this.board.cells.map(() => -1) };
  }

  undo() {
    this.board = this.#earlier.pop() ?? this.board;
  }
}
