import { button, h, labelled, select } from "../ui/dom.js";
import { plural, sentence } from "../ui/words.js";
import { thumbnail } from "./thumbnail.js";
import { puzzleDetails, puzzleName } from "./words.js";

/** @import { Assumption, ReadChoice, Reading, ReadOptions, Refusal } from "../../pkg/gridfall.js" */

/** A list of more boards than this would be slow to build and no help. */
const MOST_LISTED = 1000;

/**
 * @typedef {object} PreviewActions
 * @property {(option: ReadOptions | null) => void} choose Reads it another way; null starts afresh.
 * @property {(index: number) => void} pick Takes another of several boards.
 * @property {() => void} playMoves
 * @property {(place: { line: number, column: number }) => void} [showPlace]
 */

/** @param {ReadChoice} choice @param {PreviewActions} actions */
const offer = ({ phrase, option }, { choose }) =>
  button(`Read ${phrase} instead`, () => choose(option), { kind: "quiet" });

/** @param {Refusal} refusal @param {PreviewActions} actions */
function refusalNotice({ message, place, others }, actions) {
  const { showPlace } = actions;
  return h(
    "div",
    { class: "notice bad" },
    h("p", {}, sentence(message)),
    place && showPlace && button("Show me", () => showPlace(place), { kind: "quiet" }),
    ...others.map((other) => offer(other, actions)),
  );
}

/** @param {Assumption} assumption @param {PreviewActions} actions */
function doubtNotice({ taken, others }, actions) {
  const assumed = h("p", {}, sentence(`assumed: read ${taken.phrase}`));
  return h("div", { class: "notice" }, assumed, offer(others[0], actions));
}

/** @param {Reading[]} readings @param {number} index @param {PreviewActions} actions */
function boardChoice(readings, index, { pick }) {
  const listed = readings.slice(0, MOST_LISTED).map(({ puzzle, line }, at) => {
    return /** @type {const} */ ([at, `${at + 1}: ${puzzleName(puzzle)}, on line ${line}`]);
  });
  const cut =
    listed.length < readings.length ? `, of which the first ${listed.length} are here` : "";
  const list = select(listed, { get: () => index, set: pick }, { "data-testid": "board-choice" });
  return labelled(`${plural(readings.length, "board")}${cut}`, list);
}

/** @param {Reading} reading @param {PreviewActions} actions */
function readingParts({ puzzle, assumptions, notices }, actions) {
  const unlikely = assumptions.flatMap(({ others, doubtful }) => others.slice(doubtful ? 1 : 0));
  const assumed = assumptions.map(({ taken }) => taken.phrase).join("; ");
  return [
    thumbnail(puzzle),
    h("p", { class: "note" }, h("strong", {}, puzzleName(puzzle)), ` · ${puzzleDetails(puzzle)}`),
    ...assumptions.filter(({ doubtful }) => doubtful).map((doubt) => doubtNotice(doubt, actions)),
    ...notices.map((notice) => h("p", { class: "notice" }, sentence(notice))),
    unlikely.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "Other ways to read it"),
        h("p", { class: "note" }, sentence(`read ${assumed}`)),
        ...unlikely.map((other) => offer(other, actions)),
      ),
  ];
}

/**
 * What the paste box shows under its text.
 * @param {import("./reader.js").Outcome} outcome
 * @param {{ index: number, isChosen: boolean }} state The board picked, and whether a reading is.
 * @param {PreviewActions} actions
 */
export function preview({ readings, refusal, moves, couldBeBoard }, { index, isChosen }, actions) {
  const reading = readings[index];
  const count = moves && plural(moves.moves.length, "move");
  return h(
    "div",
    { class: "preview", "data-testid": "preview" },
    refusal && refusalNotice(refusal, actions),
    readings.length > 1 && boardChoice(readings, index, actions),
    ...(reading ? readingParts(reading, actions) : []),
    moves &&
      !reading &&
      h("p", { class: "notice good" }, `A legal game of ${count} on this board.`),
    moves && reading && button("Play it as moves instead", actions.playMoves, { kind: "quiet" }),
    couldBeBoard && offer({ phrase: "as a board", option: { game: "samegame" } }, actions),
    isChosen && button("Undo my choice of reading", () => actions.choose(null), { kind: "quiet" }),
  );
}
