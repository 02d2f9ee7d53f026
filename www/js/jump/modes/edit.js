import { resizeJump } from "../../../pkg/gridfall.js";
import { messageOf } from "../../errors.js";
import { announce } from "../../ui/announce.js";
import { button, card, h, labelled, stat } from "../../ui/dom.js";
import { capital, sentence } from "../../ui/words.js";
import { routeScene, stopsOf } from "../board/route.js";
import { sameCell } from "../board/scene.js";
import { LARGEST_SIDE } from "../saved.js";
import { answerText, cellName, ENDLESS, jumps, START } from "../words.js";
import { bar, beside, perBoard, within } from "./mode.js";

/** @import { JumpBoard, JumpCell } from "../../../pkg/gridfall.js" */
/** @import { Context, Mode } from "./mode.js" */

const HOLE = 0;
const HOLE_KEYS = ["h", "0", "delete", "backspace"];
const MOST_UNDOS = 200;

/** Typing over cells and resizing, with the answer following at once. @param {Context} context @returns {Mode} */
export function createEditMode({ session, board, host, refresh }) {
  const answer = stat("Answer", "jump-edit-answer");
  const sizes = { rows: sizeField("rows"), columns: sizeField("columns") };
  const undoButton = button("Undo", undo, { icon: "undo", kind: "icon", testid: "jump-edit-undo" });
  const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9, HOLE].map((jump) =>
    button(jump === HOLE ? "Hole" : String(jump), () => type(jump)),
  );
  let cursor = START;
  /** The board before each edit; the first edit is the shell's to undo. @type {JumpBoard[] | undefined} */
  let before;

  session.subscribe((change) => {
    if (change === "board") cursor = START;
    // Once the board has been played on, an edit must keep that game as well.
    if (change !== "edit" && change !== "mode") before = undefined;
  });

  const witness = perBoard(session, () => {
    const { line } = session.analysis.advise([]);
    const game = session.analysis.play(line);
    const stops = stopsOf(session, game, line.at(-1));
    return routeScene(session, { stops, lap: game.lap, falls: game.over, place: 0 });
  });

  /** @param {JumpBoard} edited */
  const show = (edited) => session.load({ board: edited, mode: "edit" }, "edit");

  /** @param {() => JumpBoard} make */
  function edit(make) {
    const old = session.board;
    try {
      if (before) show(make());
      else host.replace("Edited. Undo brings the board back.", () => show(make()));
    } catch (error) {
      refresh();
      host.status("error", sentence(messageOf(error)));
      return false;
    }
    before = before ? [...before, old].slice(-MOST_UNDOS) : [];
    refresh();
    return true;
  }

  function undo() {
    const previous = before?.pop();
    if (previous) show(previous);
    else if (before) host.undoReplace();
  }

  /** Writes on the cursor's cell and moves on, as in a text. @param {number} jump */
  function type(jump) {
    const { rows, columns, cells } = session.board;
    const index = session.indexOf(cursor);
    const changed = cells.map((old, at) => (at === index ? jump : old));
    if (cells[index] !== jump && !edit(() => ({ rows, columns, cells: changed }))) return;
    const next = Math.min(index + 1, cells.length - 1);
    moveTo([Math.floor(next / columns), next % columns]);
  }

  /** @param {JumpCell} cell */
  function moveTo(cell) {
    cursor = cell;
    board.reveal(cell);
    refresh();
    announce(
      `${capital(cellName(cell))}: ${session.board.cells[session.indexOf(cell)] || "hole"}.`,
    );
  }

  /** @param {"rows" | "columns"} name */
  function sizeField(name) {
    const input = h("input", { type: "number", min: 1, max: LARGEST_SIDE, required: true });
    input.addEventListener("change", () =>
      edit(() => {
        if (!input.validity.valid) throw new Error(`the ${name} must be from 1 to ${LARGEST_SIDE}`);
        return resizeJump(session.board, sizes.rows.valueAsNumber, sizes.columns.valueAsNumber);
      }),
    );
    return input;
  }

  return {
    label: "Edit",
    bar: bar(
      [answer],
      [labelled("Rows", sizes.rows), labelled("Columns", sizes.columns), undoButton],
    ),
    foot: h(
      "div",
      { class: "jump-keypad", role: "group", "aria-label": "Write on the cell" },
      ...keys,
    ),
    card: card(
      "Edit the board",
      h(
        "p",
        { class: "note" },
        "Pick a cell and type 1 to 9, or H for a hole. New rows and columns start as holes, so they change nothing until you fill them.",
      ),
    ),
    render() {
      cursor = within(session.board, cursor);
      const most = session.analysis.answer();
      answer.value.textContent = answerText(most);
      sizes.rows.valueAsNumber = session.board.rows;
      sizes.columns.valueAsNumber = session.board.columns;
      undoButton.disabled = !before;
      const outcome =
        most === ENDLESS ? "The coin can reach a loop" : `The longest game lasts ${jumps(most)}`;
      return { scene: { ...witness(), cursor }, message: `${outcome}. Type over any cell.` };
    },
    arrow: (direction) => moveTo(beside(session.board, cursor, direction)),
    tap(cell) {
      if (sameCell(cell, within(session.board, cell))) moveTo(cell);
    },
    key(key) {
      if (key === "z") undo();
      else if (HOLE_KEYS.includes(key)) type(HOLE);
      else if (/^[1-9]$/.test(key)) type(Number(key));
      else return false;
      return true;
    },
  };
}
