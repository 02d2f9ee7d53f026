/**
 * Opens the link in the address, and makes Back and Forward move between boards.
 *
 * Each entry of the browser's history is a visit with an id. The tab remembers which visit its
 * saved game belongs to, so that a reload resumes play and does not open the link afresh.
 */

import { readLink } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";
import { field, tabStore } from "../library/store.js";
import { puzzleDetails, puzzleName } from "./words.js";

/** @import { App, Puzzle } from "../contract.js" */

/** @param {Puzzle} one @param {Puzzle} other Of the same game. */
function hasSameBoard({ board: one }, { board: other }) {
  return (
    one.cells.length === other.cells.length &&
    one.cells.every((cell, at) => cell === other.cells[at])
  );
}

/** @param {App} app */
export function followLinks(app) {
  /** The game as it stood when each visit was left. @type {Map<unknown, Puzzle>} */
  const left = new Map();
  /** @type {unknown} */
  let visit;
  /** The board that the address holds. @type {Puzzle | undefined} */
  let linked;
  const bare = () => location.pathname + location.search;

  /** @param {"pushState" | "replaceState"} how @param {string} address @param {unknown} [id] */
  function begin(how, address, id = crypto.getRandomValues(new Uint32Array(2)).join("-")) {
    visit = id;
    history[how]({ visit }, "", address);
    tabStore.write("visit", visit);
  }

  /** @param {Puzzle} puzzle */
  function welcome(puzzle) {
    const shared = `A shared board: ${puzzleName(puzzle)}, ${puzzleDetails(puzzle)}.`;
    const hasMore = !puzzle.challenge && (puzzle.place ?? 0) < puzzle.moves.length;
    return hasMore ? `${shared} Press play to watch.` : shared;
  }

  /** @param {boolean} isFirst Whether the page has just loaded. */
  function arrive(isFirst) {
    const known = field(history.state, "visit");
    if (known && known === visit) return;
    const resumes = isFirst && known && known === tabStore.read("visit");
    if (!isFirst && !linked) left.set(visit, app.puzzle());
    linked = undefined;
    try {
      const link = location.hash.length > 1 ? readLink(location.hash) : undefined;
      const earlier = link?.challenge ? undefined : left.get(known);
      begin("replaceState", location.href, known);
      if (earlier) app.open(earlier, "This is the game as you left it.");
      else if (link && !resumes) app.open(link, welcome(link));
      linked = link;
    } catch (error) {
      begin("replaceState", bare());
      app.fail(`This link could not be opened: ${messageOf(error)}. Your own game is as it was.`);
    }
  }

  app.onChange(() => {
    if (linked?.game !== app.game()) return;
    const puzzle = app.puzzle();
    if (hasSameBoard(puzzle, linked)) {
      left.set(visit, puzzle);
    } else {
      // The address must not go on naming a board that is gone.
      linked = undefined;
      begin("pushState", bare());
    }
  });
  window.addEventListener("popstate", () => arrive(false));
  window.addEventListener("hashchange", () => arrive(false));
  arrive(true);
}
