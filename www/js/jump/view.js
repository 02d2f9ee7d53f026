import { messageOf } from "../errors.js";
import { button, h } from "../ui/dom.js";
import { movesOf } from "./lines.js";
import { Oversize } from "./oversize.js";
import { createAnswer } from "./panel/answer.js";
import { createLessonCards } from "./panel/lesson-cards.js";
import { boardOf } from "./panel/lessons.js";
import { showNewPuzzle } from "./play/new-puzzle.js";
import { chosenOrder, firstPuzzle, makePuzzle } from "./play/puzzles.js";
import { fromSaved, isTooLarge, toSaved } from "./saved.js";
import { Session } from "./session.js";
import { createStage } from "./stage.js";
import { ENDLESS, jumps } from "./words.js";

/** @import { GameView, Host, JumpPuzzle } from "../contract.js" */

/** Joins the parts of Jump around one session. @param {Host} host @returns {GameView} */
export function createJumpView(host) {
  const session = new Session();
  const lessons = createLessonCards(session, openLesson);
  const choose = () => showNewPuzzle(order);
  const another = () => order(chosenOrder());
  const stage = createStage(session, host, { choose, another }, lessons.current);
  const answer = createAnswer(session, openLesson);
  const notice = h("div", { class: "jump-oversize", "data-testid": "jump-oversize" });
  /** While there is one, it stands in for the session's board. @type {Oversize | undefined} */
  let oversize;
  /** Ends the worker that is making a puzzle or solving an oversize board. */
  let work = new AbortController();

  session.subscribe((change) => {
    if (change === "board" || change === "edit") setOversize(undefined);
    stage.show(change !== "seek");
    const known = session.answered || session.mode === "edit";
    answer.show(known ? session.analysis.answer() : undefined, true);
    if (change !== "board") host.changed();
  });

  /** @param {Oversize | undefined} board */
  function setOversize(board) {
    work.abort();
    oversize = board;
    stage.element.hidden = stage.side.hidden = board !== undefined;
    notice.hidden = !board;
    if (!board) return;
    stage.pause();
    notice.replaceChildren(...board.content, button("New puzzle", choose, { icon: "plus" }));
    answer.show(undefined, false);
    host.status("idle", "This board is too large to draw, but not to solve.");
  }

  /** Runs one job in a worker, in place of any other. @param {string} failure @param {(signal: AbortSignal) => Promise<void>} job */
  async function inBackground(failure, job) {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) host.status("error", `${failure}: ${messageOf(error)}.`);
    }
  }

  /** @param {import("./play/puzzles.js").Order} wanted */
  function order(wanted) {
    host.status("idle", "Making a puzzle…");
    inBackground("The puzzle could not be made", async (signal) => {
      const setup = await makePuzzle(wanted, signal);
      host.replace(`${setup.title}.`, () => session.load(setup));
      const most = session.analysis.answer();
      const goal = most === ENDLESS ? "Find the loop." : `Last ${jumps(most)}.`;
      stage.show(false);
      host.status("idle", `${setup.title}. ${goal}`);
      stage.board.canvas.focus({ preventScroll: true });
    });
  }

  /** @param {import("./panel/lessons.js").Lesson} lesson */
  function openLesson(lesson) {
    const { title, show } = lesson;
    const mode = show === "solution" ? "play" : show === "loops" ? "loops" : "search";
    host.replace(title, () => session.load({ board: boardOf(lesson), title, mode }));
    if (show === "solution") session.solve(0);
    else if (show === "loops") stage.show(true);
    else stage.skipSearchTo(show);
    stage.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Oversize} board */
  function solveOversize(board) {
    host.status("solving", "Solving…");
    inBackground("The board could not be solved", async (signal) => {
      const sentence = await board.solve(signal);
      answer.show(board.answer, false);
      host.status("done", sentence);
    });
  }

  /** @param {JumpPuzzle} puzzle */
  function open(puzzle) {
    const { board, place, challenge } = puzzle;
    const line = puzzle.moves.join("");
    if (isTooLarge(board)) setOversize(new Oversize(puzzle));
    else if (challenge) session.load({ board, rival: line });
    else if (line)
      session.load({ board, lines: [line], place, shown: (place ?? line.length) < line.length });
    // Someone who is comparing boards keeps the view that they chose.
    else session.load({ board, mode: session.mode === "edit" ? "play" : session.mode });
  }

  return {
    stage: h("div", { class: "jump-stage" }, stage.element, notice),
    solver: answer.element,
    panel: h("div", { class: "stack" }, stage.side, lessons.list),
    start: () => session.load(firstPuzzle()),
    open(puzzle) {
      if (puzzle.game !== "jump") throw new Error("this is not a Jump board");
      open(puzzle);
    },
    puzzle() {
      const { board, lines, place } = session;
      return oversize?.puzzle ?? { game: "jump", board, moves: movesOf(lines.line), place };
    },
    save: () => (oversize ? null : toSaved(session.setup)),
    restore: (saved) => session.load(fromSaved(saved)),
    summary() {
      const { title, board, place } = session;
      return (
        oversize?.name ??
        `${title || "Board"} (${board.columns}×${board.rows}), ${jumps(place)} made`
      );
    },
    solve() {
      if (oversize) return solveOversize(oversize);
      stage.pause();
      session.solve(session.options.length > 0 ? session.place : 0);
      if (stage.board.isSmall() && !stage.board.isZoomed()) stage.board.frame(session.game.path);
      stage.element.scrollIntoView({ block: "nearest" });
    },
    stop() {
      work.abort();
      host.status("idle", "Stopped before the answer was found.");
    },
    hide: stage.pause,
    key(event) {
      const isNew = event.key.toLowerCase() === "n" && !event.ctrlKey && !event.metaKey;
      if (isNew) choose();
      return isNew || (!oversize && stage.key(event));
    },
  };
}
