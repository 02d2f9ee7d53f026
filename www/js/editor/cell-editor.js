import { t } from "../i18n/i18n.js";
import { drawCursor } from "../jump/board/marks.js";
import { clamp } from "../numbers.js";
import { announce } from "../ui/announce.js";
import { button, h } from "../ui/dom.js";
import { ARROW_STEPS, keyOf } from "../ui/keys.js";
import { createViewport } from "../ui/viewport.js";

/** @import { Draft, Grid } from "./draft.js" */

const BLANK_KEYS = ["0", "h", ".", "Delete", "Backspace"];

/**
 * A board whose cells are changed by mouse, touch or keyboard, with undo and redo. Choose a brush
 * and then cells, or a cell and then what it should be. No brush is in hand at first.
 * @template {Grid} State
 * @param {Draft<State>} draft
 * @param {import("./kits.js").Kit<State>} kit
 * @param {() => void} onChange
 * @param {number} [rim]
 */
export function createCellEditor(draft, kit, onChange, rim) {
  let cursor = { column: 0, row: 0 };
  /** Whether the cursor's cell waits for a value. */
  let isPicked = false;
  /** @type {number | undefined} */
  let brush;
  /** A drag: whether it has changed a cell yet, and where it is. @type {{ begun: boolean, last?: typeof cursor } | undefined} */
  let stroke;
  let offered = "";

  const viewport = createViewport({
    label: t("editor.board"),
    testid: "editor-board",
    rim,
    draw(context, camera) {
      kit.draw(context, camera, draft.state);
      if (isPicked) drawCursor(context, camera, [cursor.row, cursor.column]);
      return false;
    },
    onPoint() {},
    onTap(spot) {
      if (!spot.inside || stroke?.begun) return;
      cursor = spot;
      isPicked = brush === undefined;
      write(brush);
    },
  });
  const { canvas, camera } = viewport;
  const brushes = h("div", { class: "brushes", role: "group", "aria-label": t("editor.brushes") });
  const undo = button(t("ui.undo"), () => step(-1), { icon: "undo", kind: "icon", key: "Z" });
  const redo = button(t("ui.redo"), () => step(1), { icon: "redo", kind: "icon", key: "Y" });
  const index = () => cursor.row * draft.state.width + cursor.column;

  /** @param {number | undefined} value */
  function write(value) {
    if (value !== undefined) draft.write(index(), value);
    changed();
  }

  /** @param {-1 | 1} stride */
  function step(stride) {
    draft.step(stride);
    changed();
  }

  /** @param {number} value */
  function choose(value) {
    if (!isPicked) brush = brush === value ? undefined : value;
    const picked = isPicked;
    isPicked = false;
    write(picked ? value : undefined);
  }

  /** @param {number} column @param {number} row */
  function moveTo(column, row) {
    const { width, height, cells } = draft.state;
    cursor = { column: clamp(column, 0, width - 1), row: clamp(row, 0, height - 1) };
    isPicked = true;
    viewport.reveal(cursor.column, cursor.row);
    const value = kit.name(cells[index()], draft.state);
    announce(t("editor.cell", { row: cursor.row + 1, column: cursor.column + 1, value }));
  }

  /** Writes and moves on, as in a text. @param {number} value */
  function type(value) {
    write(value);
    const next = Math.min(index() + 1, draft.state.cells.length - 1);
    moveTo(next % draft.state.width, Math.floor(next / draft.state.width));
  }

  function changed() {
    const { state } = draft;
    if (state.width !== camera.columns || state.height !== camera.rows) {
      cursor = { column: 0, row: 0 };
      viewport.setGrid(state.width, state.height);
    }
    const values = [...kit.values(state), kit.blank];
    if (!values.includes(brush ?? kit.blank)) brush = undefined;
    const names = values.map((value) => kit.name(value, state));
    if (names.join() !== offered) {
      const buttons = values.map((value, at) => {
        const attributes = {
          type: "button",
          class: "button",
          "aria-label": names[at],
          title: names[at],
        };
        return h("button", { ...attributes, onclick: () => choose(value) }, kit.face(value, state));
      });
      brushes.replaceChildren(...buttons);
      offered = names.join();
    }
    for (const [at, value] of values.entries())
      brushes.children[at].setAttribute("aria-pressed", String(value === brush));
    viewport.element.classList.toggle("painting", brush !== undefined);
    [undo.disabled, redo.disabled] = [!draft.canStep(-1), !draft.canStep(1)];
    viewport.redraw();
    onChange();
  }

  // Zoomed in, a drag pans. A second finger ends the stroke, to pinch.
  canvas.addEventListener("pointerdown", ({ isPrimary, button }) => {
    stroke = isPrimary && button === 0 && camera.zoom === 1 ? { begun: false } : undefined;
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    canvas.addEventListener(type, ({ offsetX, offsetY, buttons }) => {
      const to = camera.cellAt(offsetX * camera.ratio, offsetY * camera.ratio);
      if (!stroke || !buttons || brush === undefined || !to.inside) return;
      const from = stroke.last ?? to;
      stroke.last = to;
      // A quick hand skips cells between two events.
      const length = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
      if (length === 0) return;
      for (let part = 0; part <= length; part++) {
        const along = (/** @type {"row" | "column"} */ axis) =>
          Math.round(from[axis] + ((to[axis] - from[axis]) * part) / length);
        cursor = { column: along("column"), row: along("row") };
        stroke.begun = draft.write(index(), brush, stroke.begun) || stroke.begun;
      }
      changed();
    });
  }

  canvas.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const arrow = ARROW_STEPS[key];
    const value = BLANK_KEYS.includes(key) ? kit.blank : kit.values(draft.state)[Number(key) - 1];
    if (arrow) moveTo(cursor.column + arrow[0], cursor.row + arrow[1]);
    else if (value !== undefined) type(value);
    else if (key === " " || key === "Enter") write(brush);
    else return;
    event.preventDefault();
  });

  return {
    board: viewport.element,
    canvas,
    brushes,
    steps: [undo, redo],
    /** Shows the draft as it now is. */
    changed,
    /** Undo and redo, for a key pressed anywhere in the dialog. @param {KeyboardEvent} event */
    shortcut(event) {
      const stride = /** @type {const} */ ({ z: -1, y: 1 })[
        /** @type {"z" | "y"} */ (keyOf(event))
      ];
      if (stride && !(event.target instanceof HTMLInputElement)) step(stride);
    },
  };
}
