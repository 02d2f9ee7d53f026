/** The dialog in which a board of either game is drawn or changed. */

import { t } from "../i18n/i18n.js";
import { RIM } from "../jump/board/scene.js";
import { boardKeyOf } from "../library/record.js";
import { field, tabStore } from "../library/store.js";
import { rulesSelect } from "../samegame/rules.js";
import { openDialog } from "../ui/dialog.js";
import { button, h, labelled } from "../ui/dom.js";
import { createCellEditor } from "./cell-editor.js";
import { Draft } from "./draft.js";
import { JUMPS, jumpBoard, TILES, tileBoard } from "./kits.js";

/** @import { Opening, Puzzle } from "../shell/contract.js" */
/** @import { Grid } from "./draft.js" */

/** By the board that each goes on from, so closing the editor loses no step. @type {Map<string, Draft<Grid>>} */
const drafts = new Map();

/** @param {Puzzle} puzzle */
const keyOf = (puzzle) => `draft.${boardKeyOf(puzzle)}`;

/** The board's draft. Of one from before a reload, only the last state is left. @param {Puzzle} puzzle */
function draftOf(puzzle) {
  const { board, palette } = puzzle;
  const [width, height] =
    "rows" in board ? [board.columns, board.rows] : [board.width, board.height];
  const draft = new Draft({ width, height, cells: Int8Array.from(board.cells), palette });
  const stored = tabStore.read(keyOf(puzzle));
  const [columns, cells] = [Number(field(stored, "width")), field(stored, "cells")];
  if (Array.isArray(cells) && cells.length % columns === 0) {
    draft.change({ width: columns, height: cells.length / columns, cells: Int8Array.from(cells) });
  }
  return drafts.get(keyOf(puzzle)) ?? draft;
}

/**
 * The editor's dialog, with the board beside or above its tools.
 * @param {string} title
 * @param {HTMLElement} board
 * @param {import("../ui/dom.js").Child[]} tools
 */
export function openEditorDialog(title, board, tools) {
  const content = h(
    "div",
    { class: "editor" },
    board,
    h("div", { class: "editor-tools" }, ...tools),
  );
  const dialog = openDialog(title, [content], { wide: true });
  // A stroke that ends outside must not close it.
  dialog.removeAttribute("closedby");
  return dialog;
}

/** Opens a board, as it was before the first move. @param {Puzzle} puzzle @param {(opening: Opening) => void} open */
export function editBoard(puzzle, open) {
  const isJump = puzzle.game === "jump";
  const [kit, draft, key] = [isJump ? JUMPS : TILES, draftOf(puzzle), keyOf(puzzle)];
  /** @type {import("../../pkg/gridfall.js").SameGameRules} */
  let rules = isJump ? "standard" : puzzle.rules;
  drafts.set(key, draft);

  const editor = createCellEditor(draft, kit, refresh, isJump ? RIM : undefined);
  const [columns, rows] = [0, 1].map(() =>
    h("input", { type: "number", min: 1, max: kit.largest, required: true, onchange: resize }),
  );
  const message = h("p", { role: "status", "data-testid": "editor-message" });
  const use = button(t("editor.use"), finish, { kind: "primary", testid: "editor-use" });

  function resize() {
    const isValid = columns.validity.valid && rows.validity.valid;
    if (isValid) draft.resize(columns.valueAsNumber, rows.valueAsNumber, kit);
    editor.changed();
    if (!isValid) say(t("editor.size", { most: kit.largest }), false);
  }

  function clear() {
    draft.change({ cells: draft.state.cells.map(() => kit.blank), cut: undefined });
    editor.changed();
  }

  /** @param {string} text @param {boolean} isFine */
  function say(text, isFine) {
    message.className = isFine ? "note" : "notice";
    if (message.textContent !== text) message.textContent = text;
  }

  function refresh() {
    const { width, height, cells } = draft.state;
    [columns.valueAsNumber, rows.valueAsNumber] = [width, height];
    const { message, valid } = kit.check(draft.state);
    say(message, valid);
    use.disabled = !valid;
    tabStore.write(key, draft.canStep(-1) ? { width, cells: [...cells] } : null);
  }

  function finish() {
    /** @type {Puzzle} */
    const edited = isJump
      ? { game: "jump", board: jumpBoard(draft.state), moves: [] }
      : {
          game: "samegame",
          board: tileBoard(draft.state),
          rules,
          palette: puzzle.palette,
          moves: [],
        };
    dialog.close();
    open({ puzzle: edited, as: "import", message: t("editor.done") });
    tabStore.write(key, null);
    drafts.delete(key);
    drafts.set(keyOf(edited), draft);
  }

  const chosenRules = {
    get: () => rules,
    set(/** @type {typeof rules} */ name) {
      rules = name;
    },
  };
  const sides = [labelled(t("editor.rows"), rows), labelled(t("editor.columns"), columns)];
  const dialog = openEditorDialog(t("editor.title"), editor.board, [
    editor.brushes,
    h(
      "div",
      { class: "editor-row" },
      ...editor.steps,
      button(t("editor.clear"), clear, { icon: "trash", kind: "icon" }),
      // Each game's size is said in its own order.
      ...(isJump ? sides : sides.reverse()),
    ),
    message,
    !isJump && labelled(t("rules.title"), rulesSelect(chosenRules)),
    use,
  ]);
  dialog.addEventListener("keydown", editor.shortcut);
  editor.changed();
  editor.canvas.focus();
}
