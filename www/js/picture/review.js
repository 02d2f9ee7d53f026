/** The dialog in which a person checks a reading, adjusts it and takes it. */

import { messageOf } from "../errors.js";
import { openDialog } from "../ui/dialog.js";
import { button, h, labelled } from "../ui/dom.js";
import { plural } from "../ui/words.js";
import { createBrushes } from "./brushes.js";
import { whole } from "./crop.js";
import { Draft } from "./draft.js";
import { createOverlay } from "./overlay.js";
import { findBoard } from "../engine/picture.js";

const BY_HAND = "Drag the corners onto the board’s, then give its columns and rows.";

/** @param {Draft} draft */
function summary({ board, colours, doubtful, hasFloatingTiles }) {
  const doubts = doubtful.size
    ? `Doubtful cells, outlined in yellow: ${doubtful.size}.`
    : "No cell is doubtful.";
  const falling = hasFloatingTiles ? " Floating tiles will fall." : "";
  return `${board.width}×${board.height}, ${plural(colours, "colour")}. ${doubts}${falling}`;
}

/**
 * @param {import("../engine/picture.js").Picture} picture
 * @param {import("../engine/picture.js").Sighting | undefined} sighting
 * @param {(draft: Draft) => void} take
 */
export function review(picture, sighting, take) {
  let draft = sighting && new Draft(sighting);
  /** What the person has set; the rest is found again after each change. @type {import("../engine/picture.js").Hints} */
  let hints = {};
  let showsAll = false;
  let reading = new AbortController();
  const crop = () => draft?.frame ?? hints.crop ?? whole(picture.image);

  const message = h("p", { role: "status", "data-testid": "picture-message" });
  const brushes = createBrushes();
  const overlay = createOverlay(picture.image, {
    crop: (crop) => adjust({ ...hints, crop }),
    visit: (index) => say(draft?.describe(index) ?? ""),
    pick(index) {
      draft?.correct(index, brushes.chosen());
      refresh();
    },
  });

  /** @param {string} name @param {() => void} onchange */
  const field = (name, onchange) =>
    h("input", { type: "number", min: 1, "data-testid": `picture-${name}`, onchange });
  const [columns, rows] = [field("columns", resize), field("rows", resize)];
  const colours = field("colours", () => adjust({ ...hints, colours: count(colours) }));

  const zoom = button(
    "Whole picture",
    () => {
      showsAll = !showsAll;
      refresh();
    },
    { icon: "fit" },
  );
  const use = button(
    "Use this board",
    () => {
      dialog.close();
      if (draft) take(draft);
    },
    { kind: "primary", testid: "picture-use" },
  );

  /** @param {HTMLInputElement} input */
  function count(input) {
    return input.value === ""
      ? undefined
      : Math.min(999, Math.max(0, Math.round(input.valueAsNumber)));
  }

  function resize() {
    const [width, height] = [count(columns), count(rows)];
    if (width === undefined || height === undefined) return;
    adjust({ ...hints, crop: crop(), size: [width, height] });
  }

  /** @param {string} text @param {"" | "good" | "bad"} [tone] */
  function say(text, tone = "") {
    message.className = `notice ${tone}`;
    message.textContent = text;
  }

  function refresh() {
    overlay.show({ crop: crop(), draft, showsAll });
    zoom.setAttribute("aria-pressed", String(showsAll));
    use.disabled = !draft?.tiles;
    if (draft) say(summary(draft), draft.doubtful.size || draft.hasFloatingTiles ? "" : "good");
  }

  function showDraft() {
    brushes.show(draft);
    if (draft) {
      columns.valueAsNumber = draft.board.width;
      rows.valueAsNumber = draft.board.height;
      colours.valueAsNumber = draft.colours;
    }
    refresh();
  }

  /** @param {import("../engine/picture.js").Hints} changed */
  async function adjust(changed) {
    hints = changed;
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    use.disabled = true;
    say("Reading the picture…");
    try {
      draft = new Draft(await findBoard(picture, hints, signal), hints.colours);
    } catch (error) {
      if (signal.aborted) return;
      draft = undefined;
      say(`Not read: ${messageOf(error)}. ${BY_HAND}`, "bad");
    }
    showDraft();
  }

  const controls = h(
    "div",
    { class: "stack" },
    message,
    use,
    h(
      "div",
      { class: "picture-fields" },
      labelled("Columns", columns),
      labelled("Rows", rows),
      labelled("Colours", colours),
    ),
    h(
      "p",
      { class: "note" },
      "To correct a cell, choose what it should be, then pick it in the picture.",
    ),
    brushes.element,
    h(
      "div",
      { class: "row" },
      zoom,
      button("Reset", () => adjust({}), { icon: "restart" }),
    ),
  );
  const dialog = openDialog(
    "Board from a screenshot",
    [h("div", { class: "picture-review" }, overlay.element, controls)],
    { wide: true },
  );
  // A drag that ends outside the dialog must not close it.
  dialog.removeAttribute("closedby");
  dialog.addEventListener("close", () => reading.abort());
  say(BY_HAND);
  showDraft();
  use.focus({ preventScroll: true });
  return dialog;
}
