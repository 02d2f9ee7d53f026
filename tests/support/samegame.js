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
export class Player {
  constructor(page) {
    this.page = page;
    this.board = page.getByTestId("samegame-board");
  }

  /** Opens the page, and pastes a board if one is given. */
  static async open(page, rows) {
    const player = new Player(page);
    await page.goto("/");
    await expect(player.get("solve")).toBeEnabled();
    if (rows) await player.load(rows);
    return player;
  }

  get(testid) {
    return this.page.getByTestId(testid);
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

  expectState(state) {
    return expect(this.get("status")).toHaveAttribute("data-state", state, { timeout: 30_000 });
  }

  /** The grid's top left corner and a cell's side, in the window's pixels. */
  async grid() {
    await this.board.scrollIntoViewIfNeeded();
    await this.nextFrame();
    return this.board.evaluate((canvas) => {
      const length = (name) =>
        Number.parseFloat(getComputedStyle(canvas).getPropertyValue(`--grid-${name}`));
      const { x, y } = canvas.getBoundingClientRect();
      return { left: x + length("left"), top: y + length("top"), cell: length("cell") };
    });
  }

  /** The window's point at the centre of each cell. */
  async points(...cells) {
    const { left, top, cell } = await this.grid();
    return cells.map(([x, y]) => ({
      x: left + (x + 0.5) * cell,
      y: top + (this.height - y - 0.5) * cell,
    }));
  }

  async click(...cells) {
    for (const { x, y } of await this.points(...cells)) await this.page.mouse.click(x, y);
  }

  async hover(cell) {
    const [{ x, y }] = await this.points(cell);
    await this.page.mouse.move(x, y);
  }

  nextFrame() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** The canvas's pixels. With reduced motion they are at rest. */
  async picture() {
    await this.nextFrame();
    return this.board.evaluate((canvas) => canvas.toDataURL());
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
