import { maxInputBytes, textOfFile } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";
import { button, h } from "../ui/dom.js";
import { plural, sentence } from "../ui/words.js";
import { showExport } from "./export.js";
import { showPainter } from "./paint.js";
import { preview } from "./preview.js";
import { LARGE_INPUT, readInput } from "./reader.js";
import { puzzleName, remarksOn } from "./words.js";

/** @import { App, Puzzle } from "../contract.js" */
/** @import { Outcome } from "./reader.js" */

const PLACEHOLDER = "Paste a board, a game ID, a link or moves, here or anywhere on the page";
const TYPING_PAUSE_MS = 150;

/**
 * Selects the character at a place in a text area.
 * @param {HTMLTextAreaElement} area
 * @param {{ line: number, column: number }} place
 */
function selectPlace(area, { line, column }) {
  const lines = area.value.split("\n", line);
  const characters = [...(lines.pop() ?? "")];
  const start = [...lines, characters.slice(0, column - 1).join("")].join("\n").length;
  area.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
  area.focus();
  area.scrollTop = ((line - 2) / area.value.split("\n").length) * area.scrollHeight;
}

/**
 * The box that takes text and files, and previews what it reads from them.
 * @param {App} app
 * @param {(file: File) => void} onFile Takes a file that the user picked.
 */
export function createPasteBox(app, onFile) {
  /** Input that the text area cannot show. @type {Uint8Array | undefined} */
  let attached;
  /** @type {import("../../pkg/gridfall.js").ReadOptions} */
  let chosen = {};
  let index = 0;
  /** Whether the input is on the board already, so that another reading replaces it there too. */
  let isLoaded = false;
  let reading = new AbortController();
  let pause = 0;

  const area = h("textarea", {
    rows: 3,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": "Board, game ID, link or moves",
    "data-testid": "board-input",
    oninput() {
      startAfresh();
      pause = window.setTimeout(() => read(), TYPING_PAUSE_MS);
    },
  });
  area.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) read(load);
  });
  const picker = h("input", { type: "file", hidden: true, "data-testid": "board-file" });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) onFile(picker.files[0]);
    picker.value = "";
  });
  const shown = h("div", { tabindex: -1 });
  const buttons = h(
    "div",
    { class: "row" },
    button("Load", () => read(load), { testid: "load" }),
    button("Open…", () => picker.click(), { kind: "quiet", testid: "open-file" }),
    button("Paint", () => showPainter(app), { kind: "quiet", testid: "paint" }),
    button("Export", () => showExport(app), { kind: "quiet", testid: "export" }),
  );
  startAfresh();

  /** @param {{ name: string, bytes: Uint8Array }} [file] */
  function startAfresh(file) {
    clearTimeout(pause);
    reading.abort();
    [attached, chosen, index, isLoaded] = [file?.bytes, {}, 0, false];
    area.placeholder = file ? `${file.name} is open. Type or paste to replace it.` : PLACEHOLDER;
  }

  /** Reads the input, previews it, and passes it on. @param {(outcome: Outcome) => void} [next] */
  function read(next) {
    clearTimeout(pause);
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    /** @param {Outcome} outcome */
    const finish = (outcome) => {
      if (signal.aborted) return;
      index = index < outcome.readings.length ? index : 0;
      show(outcome);
      next?.(outcome);
    };
    const outcome = readInput(attached ?? area.value, chosen, app.puzzle(), signal);
    if (!(outcome instanceof Promise)) return finish(outcome);
    shown.replaceChildren(h("progress", { "aria-label": "Reading" }));
    outcome.then(finish);
  }

  /** @param {Outcome} outcome */
  function show(outcome) {
    if (!attached && !area.value.trim()) return shown.replaceChildren();
    const hadFocus = shown.contains(document.activeElement);
    const wasOnChoice = document.activeElement instanceof HTMLSelectElement;
    const view = preview(
      outcome,
      { index, isChosen: Object.keys(chosen).length > 0 },
      {
        choose(option) {
          chosen = option ? { ...chosen, ...option } : {};
          read(isLoaded ? load : undefined);
        },
        pick(picked) {
          index = picked;
          show(outcome);
          if (isLoaded) load(outcome);
        },
        playMoves: () => read(({ moves }) => moves && load({ readings: [], refusal: null, moves })),
        showPlace: attached ? undefined : (place) => selectPlace(area, place),
      },
    );
    shown.replaceChildren(view);
    if (hadFocus) ((wasOnChoice && view.querySelector("select")) || shown).focus();
  }

  /** @param {Outcome} outcome */
  function load({ readings, refusal, moves }) {
    const picked = readings[index];
    if (refusal) app.fail(sentence(refusal.message));
    else if (picked) {
      const which = readings.length > 1 ? `board ${index + 1} of ${readings.length}: ` : "";
      open(
        picked.puzzle,
        [`Loaded ${which}${puzzleName(picked.puzzle)}.`, ...remarksOn(picked)].join(" "),
      );
    } else if (moves) open(moves, `Replayed ${plural(moves.moves.length, "move")}.`);
  }

  /** @param {Puzzle} puzzle @param {string} message */
  function open(puzzle, message) {
    try {
      app.open(puzzle, message);
      isLoaded = true;
    } catch (error) {
      app.fail(sentence(messageOf(error)));
    }
  }

  /** Takes input from outside the box. One board is loaded at once. @param {string} name @param {Uint8Array} bytes */
  function receive(name, bytes) {
    const text = bytes.length > LARGE_INPUT ? undefined : textOfFile(bytes);
    // A text area would change the control characters of a binary format.
    const isPlain = text !== undefined && !/[^\P{Cc}\t\n\r]/u.test(text);
    area.value = isPlain ? text : "";
    startAfresh(isPlain ? undefined : { name, bytes });
    read((outcome) => {
      const count = outcome.readings.length;
      if (count > 1) app.notify(`There are ${count} boards. Choose one, then press Load.`);
      else load(outcome);
      const needsEye = count !== 1 || remarksOn(outcome.readings[0]).length > 0;
      if (needsEye) shown.scrollIntoView({ block: "nearest" });
    });
  }

  return {
    element: h("div", { class: "paste-box" }, area, buttons, shown, picker),
    /** @param {string} text */
    paste: (text) => receive("A long paste", new TextEncoder().encode(text)),
    /** @param {File} file */
    async openFile(file) {
      try {
        // One byte past the limit is enough for the reader to refuse it.
        const start = await file.slice(0, maxInputBytes() + 1).arrayBuffer();
        receive(file.name, new Uint8Array(start));
      } catch (error) {
        app.fail(`${file.name} could not be opened: ${messageOf(error)}`);
      }
    },
  };
}
