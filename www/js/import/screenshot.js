/** The dialog in which a person checks a screenshot's board, corrects it and takes it. */

import { createCellEditor } from "../editor/cell-editor.js";
import { Draft } from "../editor/draft.js";
import { openEditorDialog } from "../editor/editor.js";
import { EMPTY, hasFloatingTiles, tileBoard } from "../editor/kits.js";
import { findBoard } from "../engine/picture.js";
import { t } from "../i18n/i18n.js";
import { clamp } from "../numbers.js";
import { button, h, labelled } from "../ui/dom.js";
import { createCropper } from "./crop.js";
import { doubtsOf, pictureKit, sightingOf } from "./sighting.js";
import { presumedRules, whichGame } from "./which-game.js";
import { pictureProblem } from "./words.js";

/** @import { PictureHints, SameGameRules } from "../../pkg/gridfall.js" */
/** @import { Puzzle } from "../shell/contract.js" */
/** @import { Sighting } from "./sighting.js" */

/** @param {Sighting} sighting */
function summary(sighting) {
  const { width, height, colours } = sighting;
  const count = doubtsOf(sighting).length;
  const sentences = [
    t("picture.read", { width, height, count: colours }),
    count ? t("picture.doubts", { count }) : t("picture.sure"),
    hasFloatingTiles(sighting) ? t("editor.floating") : "",
  ];
  return sentences.join(" ").trim();
}

/**
 * @param {import("../engine/picture.js").Picture} picture
 * @param {SameGameRules | undefined} knownRules If there are none, it asks.
 * @param {(puzzle: Puzzle) => void} take
 */
export function createReview(picture, knownRules, take) {
  const { naturalWidth: width, naturalHeight: height } = picture.image;
  const frame = { x: 0, y: 0, width, height };
  const unread = { width: 1, height: 1, cells: [EMPTY], frame, palette: null, doubtful: [] };
  const draft = new Draft(sightingOf(unread, {}));
  let rules = knownRules;
  /** Those of the last reading, even if it failed. @type {PictureHints} */
  let hints = {};
  let reading = new AbortController();
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  const editor = createCellEditor(draft, pictureKit(picture.image), refresh);
  const cropper = createCropper(picture.image, (crop) => read({ ...hints, crop }));
  const message = h("p", { role: "status", "data-testid": "picture-message" });
  const question = h("div");
  /** @type {(name: string, onchange: () => void) => HTMLInputElement} */
  const field = (name, onchange) =>
    h("input", { type: "number", min: 1, "data-testid": `picture-${name}`, onchange });
  const [rows, columns] = [field("rows", resize), field("columns", resize)];
  const colours = field("colours", () => read({ ...hints, colours: count(colours) }));
  const cropButton = button(t("picture.crop"), () => showCrop(cropper.element.hidden === true), {
    icon: "fit",
  });
  const corrections = h(
    "details",
    { class: "corrections" },
    h("summary", {}, t("picture.correct")),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "note" }, t("picture.howToCorrect")),
      editor.brushes,
      h("div", { class: "row" }, ...editor.steps, cropButton),
      h(
        "div",
        { class: "row" },
        labelled(t("editor.columns"), columns),
        labelled(t("editor.rows"), rows),
        labelled(t("picture.colours"), colours),
      ),
    ),
  );
  const use = button(t("editor.use"), finish, { kind: "primary", testid: "picture-use" });
  editor.canvas.addEventListener("click", () => {
    corrections.open = true;
  });
  const hasBoard = () => draft.state.seen.some((colour) => colour !== EMPTY);

  /** @param {HTMLInputElement} input @returns {number | undefined} */
  function count({ value }) {
    return value ? clamp(Math.round(Number(value)), 0, 999) : undefined;
  }

  function resize() {
    const [across, down] = [count(columns), count(rows)];
    if (across === undefined || down === undefined) return;
    read({ ...hints, crop: hints.crop ?? draft.state.frame, size: [across, down] });
  }

  /** The handles have a view of their own, where they cover no cell that could be corrected. @param {boolean} isOn */
  function showCrop(isOn) {
    [cropper.element.hidden, editor.board.hidden] = [!isOn, isOn];
    cropButton.setAttribute("aria-pressed", String(isOn));
  }

  /** @param {string} text @param {"" | "good" | "bad"} [tone] */
  function say(text, tone = "") {
    message.className = `notice ${tone}`;
    message.textContent = text;
  }

  function refresh() {
    const { state } = draft;
    use.disabled = state.cells.every((colour) => colour === EMPTY);
    if (!hasBoard()) return;
    hints = state.hints;
    cropper.show(state.frame);
    [columns.valueAsNumber, rows.valueAsNumber] = [state.width, state.height];
    colours.valueAsNumber = state.colours;
    say(summary(state), doubtsOf(state).length || hasFloatingTiles(state) ? "" : "good");
    const size = `${state.width}x${state.height}`;
    if (knownRules || question.dataset.size === size) return;
    question.dataset.size = size;
    question.replaceChildren(
      whichGame(state, rules ?? presumedRules(state, "screenshot"), (name) => {
        rules = name;
      }),
    );
  }

  /** @param {PictureHints} wanted @returns {Promise<unknown>} What went wrong. */
  async function read(wanted) {
    if (hasBoard() && JSON.stringify(wanted) === JSON.stringify(hints)) return undefined;
    hints = wanted;
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    use.disabled = true;
    say(t("picture.reading"));
    try {
      const found = await findBoard(picture, wanted, signal);
      draft.change(sightingOf(found, wanted, draft.state), !hasBoard());
      editor.changed();
    } catch (error) {
      if (signal.aborted) return undefined;
      say(`${pictureProblem(error)} ${t("picture.byHand")}`, "bad");
      return error;
    }
  }

  function finish() {
    const { state } = draft;
    dialog?.close();
    const [board, chosen] = [tileBoard(state), rules ?? presumedRules(state, "screenshot")];
    take({ game: "samegame", board, rules: chosen, moves: [], palette: state.palette });
  }

  const stage = h("div", { class: "picture-stage" }, editor.board, cropper.element);
  return {
    read: () => read({}),
    /** Closing it loses nothing: it can be shown again. */
    show() {
      showCrop(!hasBoard());
      corrections.open ||= !hasBoard();
      dialog = openEditorDialog(t("picture.title"), stage, [message, corrections, question, use]);
      dialog.addEventListener("keydown", editor.shortcut);
      editor.changed();
      use.focus({ preventScroll: true });
    },
  };
}
