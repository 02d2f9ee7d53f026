import { SameGameHistory } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";
import { SearchPool } from "../engine/pool.js";
import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/words.js";
import { createBoard } from "./board/board.js";
import { giveHint } from "./coach/hint.js";
import { createReview } from "./coach/review.js";
import { createSolver } from "./coach/solver.js";
import { isPalette } from "./colours.js";
import { deal, dealDaily, findDailyRival, lastRecipe, rememberRecipe } from "./play/deal.js";
import { createEnding } from "./play/ending.js";
import { createMoveList } from "./play/move-list.js";
import { showNewGame } from "./play/new-game.js";
import { createScorebar } from "./play/scorebar.js";
import { createTransport } from "./play/transport.js";
import { Session } from "./session.js";
import { createStatus } from "./status.js";
import { groupName, RULES, standing } from "./words.js";

/** @import { SameGameRules } from "../../pkg/gridfall.js" */
/** @import { GameView, Host } from "../contract.js" */
/** @import { Recipe } from "./play/deal.js" */

/**
 * Joins the parts of SameGame around one session.
 * @param {Host} host
 * @returns {GameView}
 */
export function createSameGameView(host) {
  const session = new Session();
  const pool = new SearchPool();
  const status = createStatus(session, host);

  session.subscribe(({ kind, step }) => {
    if (kind === "board") {
      const { signal } = session;
      findDailyRival(session).catch((error) => {
        if (!signal.aborted)
          status.say(`Today’s score to beat could not be worked out (${messageOf(error)}).`);
      });
      return;
    }
    host.changed();
    if (kind === "notes" || (transport.isPlaying() && !session.position.over)) return;
    const done = step
      ? `Removed ${groupName(step, session.notes.palette)} for ${plural(step.points, "point")}.`
      : `${kind === "undo" ? "Undone. " : ""}${plural(session.place, "move")} played.`;
    announce(`${done} ${standing(session.position)}`);
  });

  const board = createBoard(session, () => transport.speed());
  const transport = createTransport(session, board);
  const solver = createSolver(pool, session, { report: status.report, play, setRules });
  const review = createReview(pool, session, {
    mark(cell, message) {
      board.mark(cell);
      board.focus();
      showBoard();
      status.say(message);
    },
  });
  board.element.append(
    createEnding(session, { again: () => start(lastRecipe()), review: review.start }),
  );

  const scorebar = createScorebar(session, { undo, redo, hint, newGame, canUndo });
  const stage = h("div", { class: "stage samegame" }, scorebar, board.element, transport.element);
  pool.warm();

  /** On a phone the side column lies below the board, which may be out of sight. */
  function showBoard() {
    board.element.scrollIntoView({ block: "nearest" });
  }

  function play() {
    showBoard();
    transport.play();
  }

  /** Only an untouched board is itself undone, so that a run of undos cannot overshoot. */
  function canUndo() {
    return session.place > 0 || (session.entries.length === 0 && host.canUndoReplace());
  }

  function undo() {
    if (session.place > 0) session.seek(session.place - 1);
    else if (canUndo()) host.undoReplace();
  }

  function redo() {
    transport.pause();
    session.seek(session.place + 1);
  }

  async function hint() {
    transport.pause();
    try {
      const words = await giveHint(pool, session, board);
      if (words) status.say(words);
    } catch (error) {
      status.report("error", `No hint: the solver’s workers failed (${messageOf(error)}).`);
    }
  }

  /** @param {Recipe} recipe */
  function start(recipe) {
    const message = recipe.clearable ? "A new board, which can be cleared." : "A new board.";
    try {
      host.replace(message, () => deal(session, recipe));
      rememberRecipe(recipe);
      board.focus();
    } catch (error) {
      status.report("error", `No new game: ${messageOf(error)}.`);
    }
  }

  function newGame() {
    transport.pause();
    showNewGame({
      onStart: start,
      onDaily() {
        host.replace("Today’s board. It can be cleared.", () => dealDaily(session));
        board.focus();
      },
    });
  }

  /** Scores the same board and moves another way. @param {SameGameRules} rules */
  function setRules(rules) {
    const { start, line, place, notes } = session;
    host.replace(`${RULES[rules].name} rules: ${RULES[rules].scoring}`, () => {
      const history = new SameGameHistory(start.board, rules);
      session.load(history, { palette: notes.palette, helped: notes.helped }, { line, place });
    });
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    z: undo,
    y: redo,
    n: newGame,
    p: () => (transport.isPlaying() ? transport.pause() : transport.play()),
    h() {
      board.focus();
      hint();
    },
  };

  return {
    stage,
    solver: solver.element,
    panel: h("div", { class: "stack samegame-panel" }, review.element, createMoveList(session)),
    start: () => deal(session, lastRecipe(), { animate: false }),
    open(puzzle) {
      if (puzzle.game !== "samegame") throw new Error("this is not a SameGame board");
      const { moves, place, challenge } = puzzle;
      const palette = isPalette(puzzle.palette) ? puzzle.palette : undefined;
      const history = new SameGameHistory(puzzle.board, puzzle.rules);
      if (challenge && moves.length) session.load(history, { palette, rival: moves });
      else session.load(history, { palette, helped: moves.length > 0 }, { line: moves, place });
    },
    puzzle() {
      const { start, line, place, notes } = session;
      return {
        game: "samegame",
        board: start.board,
        rules: start.rules,
        moves: line,
        place,
        palette: notes.palette,
      };
    },
    save: () => session.save(),
    restore: (saved) => session.restore(saved),
    summary() {
      const { notes, position, place } = session;
      const name = notes.daily
        ? `Daily board of ${notes.daily}`
        : `${position.board.width}×${position.board.height}`;
      return `${name}, score ${position.score} after ${plural(place, "move")}`;
    },
    solve() {
      transport.pause();
      solver.solve();
    },
    stop: solver.stop,
    hide: transport.pause,
    key(event) {
      const key = event.key.toLowerCase();
      const modified = event.ctrlKey || event.metaKey;
      if (key.startsWith("arrow") && event.target === document.body) board.focus();
      else if (modified && key !== "z" && key !== "y") return false;
      else if (key === "z" && event.shiftKey) redo();
      else if (shortcuts[key]) shortcuts[key]();
      else return false;
      return true;
    },
  };
}
