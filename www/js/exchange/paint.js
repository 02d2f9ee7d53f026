import { SameGameHistory } from "../../pkg/gridfall.js";
import { lookOf } from "../samegame/colours.js";
import { LIMITS } from "../samegame/play/deal.js";
import { swatch } from "../samegame/tiles.js";
import { pressOne } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { button, h, labelled } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { createEasel } from "./easel.js";
import { Sketch } from "./sketch.js";

/** @import { App, SameGameBoard, SameGamePuzzle } from "../contract.js" */

const ERASER = -1;

/** @type {SameGamePuzzle} */
const BLANK = {
  game: "samegame",
  board: { width: 10, height: 8, cells: Array(80).fill(ERASER) },
  rules: "standard",
  moves: [],
};

/** A board with its tiles fallen and its empty columns closed. @param {SameGameBoard} board */
function settled(board) {
  const history = new SameGameHistory(board, "standard");
  const position = history.position();
  history.free();
  return position.board;
}

/** @param {string[] | undefined} palette @param {(colour: number) => void} onChoose */
function createBrushes(palette, onChoose) {
  const colours = [...Array(LIMITS.colours).keys(), ERASER];
  const brushes = colours.map((colour) => {
    const name = colour === ERASER ? "Eraser" : lookOf(colour, palette).name;
    const attributes = { type: "button", class: "button icon", "aria-label": name, title: name };
    return h("button", attributes, colour === ERASER ? icon("eraser") : swatch(colour, palette));
  });
  pressOne(brushes, (index) => onChoose(colours[index]));
  return h("div", { class: "brushes", role: "group", "aria-label": "Colour" }, ...brushes);
}

/** Opens the SameGame board, as it was before the first move, to be painted over. @param {App} app */
export function showPainter(app) {
  const current = app.puzzle();
  const { board, rules, palette } = current.game === "samegame" ? current : BLANK;
  const sketch = new Sketch(board);
  let brush = 0;
  const brushes = createBrushes(palette, (colour) => {
    brush = colour;
  });
  const easel = createEasel(sketch, { brush: () => brush, palette, onChange: refresh });

  const [width, height] = [0, 1].map(() =>
    h("input", { type: "number", min: 1, max: LIMITS.side, required: true, onchange: resize }),
  );
  const note = h("p", { class: "note", role: "status" });
  /** @param {() => void} change */
  const andRefresh = (change) => () => {
    change();
    refresh();
  };
  const undo = button(
    "Undo",
    andRefresh(() => sketch.undo()),
    { icon: "undo" },
  );
  const clear = button(
    "Clear",
    andRefresh(() => sketch.clear()),
  );
  const use = button("Play this board", play, { kind: "primary", testid: "paint-use" });

  const willSettle = () =>
    settled(sketch.board).cells.some((cell, at) => cell !== sketch.board.cells[at]);

  function resize() {
    if (width.reportValidity() && height.reportValidity())
      sketch.resize(width.valueAsNumber, height.valueAsNumber);
    refresh();
  }

  function refresh() {
    easel.refresh();
    width.valueAsNumber = sketch.board.width;
    height.valueAsNumber = sketch.board.height;
    undo.disabled = !sketch.canUndo;
    use.disabled = sketch.board.cells.every((cell) => cell === ERASER);
    const advice = willSettle()
      ? "Floating tiles will fall, and empty columns will close."
      : "Pick a colour and paint, or type digits along the rows.";
    if (note.textContent !== advice) note.textContent = advice;
  }

  function play() {
    const message = `Your painted board.${willSettle() ? " Its tiles have settled." : ""}`;
    app.open(
      { game: "samegame", board: settled(sketch.board), rules, palette, moves: [] },
      message,
    );
    dialog.close();
  }

  refresh();
  const tools = h(
    "div",
    { class: "stack" },
    brushes,
    h("div", { class: "row" }, labelled("Columns", width), labelled("Rows", height)),
    h("div", { class: "row" }, undo, clear),
    note,
    use,
  );
  const dialog = openDialog(
    "Paint a board",
    [h("div", { class: "painter" }, easel.element, tools)],
    { wide: true },
  );
  // A stroke that ends outside must not throw the painting away.
  dialog.setAttribute("closedby", "closerequest");
}
