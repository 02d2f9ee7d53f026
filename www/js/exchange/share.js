import { SameGameHistory, writeLink } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";
import { choice, pressOne } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { button, h, labelled } from "../ui/dom.js";
import { plural, sentence } from "../ui/words.js";
import { confirmOn, copyButton, copyText } from "./copy.js";

/** @import { App, Puzzle } from "../contract.js" */

/** Chat apps cut a message at this many characters. */
const CHAT_LIMIT = 2000;

/** @param {Puzzle} puzzle */
const linkTo = (puzzle) => new URL(writeLink(puzzle), location.href).href;

/** A warning if a link is too long for chat, and else nothing. @param {string} link */
function lengthWarning({ length }) {
  if (length <= CHAT_LIMIT) return "";
  return `At ${length} characters it is too long for most chat apps, which cut at ${CHAT_LIMIT}.`;
}

/** The first moves of a puzzle. @param {Puzzle} puzzle @param {number} count */
const cut = (puzzle, count) =>
  /** @type {Puzzle} */ ({ ...puzzle, moves: puzzle.moves.slice(0, count), place: 0 });

/** @param {Puzzle} puzzle */
function scoreOf(puzzle) {
  if (puzzle.game === "jump") return plural(puzzle.moves.length, "jump");
  const history = new SameGameHistory(puzzle.board, puzzle.rules);
  const { score } = history.replay(puzzle.moves);
  history.free();
  return String(score);
}

/** The three things to share. One without a puzzle needs moves first. @param {Puzzle} puzzle */
function offers(puzzle) {
  const { length } = puzzle.moves;
  const played = cut(puzzle, puzzle.place ?? length);
  const hasPlayed = played.moves.length > 0;
  return [
    { title: "The puzzle", note: "The board alone, with no moves.", puzzle: cut(puzzle, 0) },
    {
      title: "Beat my score",
      note: hasPlayed
        ? `Sets ${scoreOf(played)} to beat, and hides your moves.`
        : "Play a move first.",
      puzzle: hasPlayed ? { ...played, challenge: true } : undefined,
    },
    {
      title: "The full solution",
      note: length ? `${plural(length, "move")}, to watch from the start.` : "Play or solve first.",
      puzzle: length ? cut(puzzle, length) : undefined,
    },
  ];
}

function linkField() {
  const field = h("input", { readonly: true, "data-testid": "share-link" });
  field.addEventListener("focus", () => field.select());
  const warning = h("p", { class: "notice", role: "status" });
  const row = h(
    "div",
    { class: "row link-row" },
    labelled("Link", field),
    copyButton("Copy", field),
  );
  return {
    parts: [row, warning],
    /** @param {string} link */
    show(link) {
      field.value = link;
      warning.textContent = lengthWarning(link);
      warning.hidden = !warning.textContent;
    },
  };
}

/** @param {Puzzle} current */
function showShare(current) {
  const field = linkField();
  const offered = offers(current);
  const links = offered.map(({ puzzle }) => (puzzle ? linkTo(puzzle) : ""));
  const choices = offered.map(({ title, note, puzzle }) =>
    choice(title, note, { disabled: !puzzle }),
  );
  pressOne(choices, (index) => field.show(links[index]));
  field.show(links[0]);
  openDialog("Share", [h("div", { class: "share-choices" }, ...choices), ...field.parts]);
}

/** Copy link, which shares the game as it stands, and a button for the other ways. @param {App} app */
export function createShareButtons(app) {
  /** @param {() => void | Promise<void>} share */
  const guarded = (share) => async () => {
    try {
      await share();
    } catch (error) {
      app.fail(`No link could be made. ${sentence(messageOf(error))}`);
    }
  };

  async function copyLink() {
    const link = linkTo(app.puzzle());
    if (await copyText(link)) {
      confirmOn(copy);
      app.notify(`Link copied. ${lengthWarning(link)}`.trim());
      return;
    }
    const field = linkField();
    field.show(link);
    openDialog("Copy this link", field.parts);
  }

  const copy = button("Copy link", guarded(copyLink), { icon: "link", testid: "copy-link" });
  const share = guarded(() => showShare(app.puzzle()));
  return [copy, button("Ways to share", share, { icon: "share", kind: "icon", testid: "share" })];
}
