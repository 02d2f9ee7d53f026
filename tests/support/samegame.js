import { GridPlayer } from "./player.js";
import { expect } from "./test.js";

/** `SMALL_GAME` clears this board for 1008, with groups of 4, 3, 2, 3, 3 and 3. */
export const SMALL = ["AABCCB", "ABBCAB", "CCBAAB"];
export const SMALL_GAME = [
  [2, 0],
  [0, 2],
  [0, 0],
  [0, 0],
  [0, 0],
  [0, 0],
];

/** Rows of letters, the same for the same arguments. */
export function randomRows(width, height, colours, seed = 1) {
  let state = seed;
  const tile = () => {
    state = (state * 48271) % 2147483647;
    return "ABCDEFGHIJKLMNOPQRST"[(state >> 8) % colours];
  };
  return Array.from({ length: height }, () => Array.from({ length: width }, tile).join(""));
}

/** SameGame in a page, driven as a player would. Cells are `[x, y]`, with y from the bottom. */
export class Player extends GridPlayer {
  constructor(page) {
    super(page, "samegame-board");
  }

  place([x, y]) {
    return { column: x, row: this.height - y - 1 };
  }

  /** Opens the page, and pastes a board if one is given. */
  static async open(page, rows) {
    const player = new Player(page);
    await page.goto("/");
    await expect(player.get("solve")).toBeEnabled();
    if (rows) await player.load(rows);
    return player;
  }

  async load(rows) {
    await this.get("board-input").fill(rows.join("\n"));
    await this.get("load").click();
    await this.expectTiles(rows.join("").replaceAll(".", "").length);
    this.height = rows.length;
  }

  expectTiles(count) {
    return expect(this.get("tiles-left")).toHaveText(String(count));
  }

  /** Sets the solver's options, such as `{ time: "0.3" }`. */
  async choose(options) {
    if (!(await this.get("time").isVisible()))
      await this.page.getByText("Time, algorithm and rules").click();
    for (const [name, value] of Object.entries(options)) await this.get(name).selectOption(value);
  }

  async solve(options = { time: "0.3" }) {
    await this.choose(options);
    await this.get("solve").click();
    return this.result();
  }

  /** Solves a small board with time to spare, so that only a proof ends the search. */
  prove(options) {
    return this.solve({ time: "15", ...options });
  }

  async result() {
    await this.expectState("done");
    const score = Number(await this.get("best-score").getAttribute("data-value"));
    return { score, moves: await this.get("solution").getAttribute("data-value") };
  }

  async newGame(preset) {
    await this.get("new-game").click();
    await this.page.getByRole("button", { name: preset }).click();
    await this.page.getByRole("button", { name: "Start", exact: true }).click();
  }
}
