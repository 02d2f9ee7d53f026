import { editBoard } from "../editor/editor.js";
import { callWorker } from "../engine/call.js";
import { causeOf } from "../errors.js";
import { t } from "../i18n/i18n.js";
import { segmented } from "../ui/choices.js";
import { button, h, stat } from "../ui/dom.js";
import { createBoard } from "./board/board.js";
import { thumbnailOf } from "./board/still.js";
import { answerText, movesOf } from "./cells.js";
import { createJudgeCard } from "./panel/judge.js";
import { lessonCard, visitTo } from "./panel/lessons.js";
import { choosePuzzle, chosenPuzzle, puzzleOn } from "./puzzles.js";
import { fromSaved, isTooLarge, toSaved, VIEWS } from "./saved.js";
import { Session } from "./session.js";
import { createLoopsView } from "./views/loops.js";
import { oversizeWords } from "./views/oversize.js";
import { createRouteView } from "./views/route.js";
import { createSearchView } from "./views/search.js";
import { createValuesView } from "./views/values.js";

/** @import { JumpBoard, JumpDirection } from "../../pkg/gridfall.js" */
/** @import { Progress } from "../library/record.js" */
/** @import { GameView, Host } from "../shell/contract.js" */
/** @import { ViewName } from "./saved.js" */
/** @import { View } from "./views/parts.js" */

const EXPLANATIONS = { values: createValuesView, loops: createLoopsView, search: createSearchView };

/** @type {Record<string, JumpDirection | undefined>} */
const ARROW_KEYS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** Joins the parts of Jump around the game on show. @param {Host} host @returns {GameView} */
export function createJumpView(host) {
  /** @type {Session} */
  let session;
  /** While there is one, it stands in for the session's board. @type {JumpBoard | undefined} */
  let oversize;
  /** @type {View | undefined} */
  let view;
  /** What Analyse shows. Play shows the route. @type {{ view: ViewName, step?: number }} */
  let chosen = { view: "route" };
  let isAnalysing = false;
  let said = "";
  /** Ends the worker that is making a puzzle or solving an oversize board. */
  let work = new AbortController();

  const board = createBoard({
    point: (cell) => view?.point?.(cell),
    tap: (cell) => view?.tap?.(cell),
  });
  const notice = h("div", { class: "jump-oversize", "data-testid": "jump-oversize" });
  const [figures, actions, card, details] = [
    h("div"),
    h("div"),
    h("div"),
    h("div", { class: "stack jump-details" }),
  ];
  const bar = h("div", { class: "jump-bar" });
  const source = h("span", { class: "badge jump-source" }, "BOJ 1103");
  const names = VIEWS.map(
    (name) => /** @type {[ViewName, string]} */ ([name, t(`jump.view.${name}`)]),
  );
  const switcher = segmented(t("jump.views"), names, "jump-mode", (name) => {
    chosen = { view: name };
    mount();
    changed({ helped: name !== "route" });
  });
  const answer = stat(t("jump.answer"), "jump-answer");
  const fromStart = button(t("jump.solveFromStart"), () => solveFrom(""), {
    testid: "jump-solve-start",
  });
  const edit = button(t("jump.edit"), () => editBoard(puzzleOn(session.board), host.open), {
    icon: "edit",
    kind: "quiet",
    testid: "jump-edit",
  });
  /** @param {import("./panel/lessons.js").Lesson} lesson */
  const openLesson = (lesson) => host.open(visitTo(lesson));
  const judge = createJudgeCard(host, () => session, openLesson);
  const result = h("div", { class: "result" }, answer.element, fromStart, edit);

  function mount() {
    view?.close?.();
    const name = isAnalysing ? chosen.view : "route";
    const context = { session, board, refresh, changed };
    view =
      name === "route"
        ? createRouteView(context, host, another)
        : EXPLANATIONS[name](context, chosen.step);
    session.answered ||= name !== "route";
    switcher.show(name);
    figures.replaceChildren(...view.figures, source);
    actions.replaceChildren(...(view.actions ?? []));
    bar.replaceChildren(view.bar);
    card.replaceChildren(lessonCard(session, openLesson) ?? "", view.card ?? "");
    details.replaceChildren(...view.panel);
    said = "";
  }

  function refresh() {
    if (!view) return;
    const { scene, message, speed } = view.render();
    const { shown, game, line } = session;
    board.show(scene, speed);
    showAnswer(session.answered ? session.answer : undefined);
    const isBest = game.lap !== null || line.length === session.answer;
    fromStart.hidden = !shown?.solved || chosen.view !== "route" || isBest;
    // Pointing at the board must not wipe out a message from elsewhere.
    const state = shown?.solved ? "done" : "idle";
    if (said !== state + message) host.status(state, message);
    said = state + message;
  }

  /** @param {Progress} [progress] */
  function changed(progress) {
    if (view?.step) chosen = { ...chosen, step: view.step() };
    host.save({ ...progress, data: toSaved({ ...session.setup, ...chosen }) });
    said = "";
    refresh();
  }

  /** @param {number | undefined} value */
  function showAnswer(value) {
    answer.value.textContent = value === undefined ? "–" : answerText(value);
    if (value === undefined) delete answer.value.dataset.value;
    else answer.value.dataset.value = String(value);
  }

  /** @param {string} start */
  function solveFrom(start) {
    session.solve(start);
    chosen = { view: "route" };
    mount();
    changed({ helped: true });
    if (board.isSmall() && !board.isZoomed()) board.frame(session.game.path);
  }

  /** Runs one job in a worker, in place of any other. @param {(signal: AbortSignal) => Promise<void>} job */
  async function inBackground(job) {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    await job(signal).catch((error) => {
      if (!signal.aborted) host.status("error", t("jump.failed", { cause: causeOf(error) }));
    });
  }

  function another() {
    host.status("idle", t("jump.new.making"));
    inBackground(async (signal) => {
      host.open({ puzzle: await chosenPuzzle(signal), as: "new" });
      board.canvas.focus({ preventScroll: true });
    });
  }

  /** @param {JumpBoard} large */
  function solveOversize(large) {
    host.status("solving", t("jump.oversize.solving"));
    inBackground(async (signal) => {
      const summary = await callWorker("summariseJump", [large], { signal });
      const words = oversizeWords(summary);
      notice.replaceChildren(...words);
      showAnswer(summary.answer);
      host.status("done", words[0].textContent ?? "");
    });
  }

  function hide() {
    work.abort();
    view?.close?.();
    view = undefined;
  }

  return {
    board: h("div", { class: "jump-board" }, board.element, notice),
    figures,
    actions,
    bar,
    card,
    panel: h(
      "div",
      { class: "stack" },
      h("section", { class: "card" }, switcher.element, result, details),
      judge.element,
    ),
    show(record, at) {
      const setup = fromSaved(record.data);
      const next = isTooLarge(setup.board) ? undefined : new Session(setup);
      hide();
      judge.fold();
      oversize = next ? undefined : setup.board;
      notice.hidden = !oversize;
      for (const part of [board.element, switcher.element, edit, judge.element])
        part.hidden = !next;
      if (!next) {
        for (const part of [figures, actions, bar, card, details]) part.replaceChildren();
        notice.replaceChildren(...oversizeWords());
        fromStart.hidden = true;
        return showAnswer(undefined);
      }
      session?.analysis.free();
      session = next;
      const linked = VIEWS.find((name) => name === at?.view);
      chosen = linked ? { ...at, view: linked } : { view: setup.view ?? "route", step: setup.step };
      board.open(session.board);
    },
    enter(place) {
      isAnalysing = place === "analyse";
      if (oversize) return;
      mount();
      refresh();
      if (view?.step && !host.record().helped) host.save({ helped: true });
    },
    hide,
    sharing() {
      if (oversize) return { puzzle: puzzleOn(oversize) };
      /** @param {string} line */
      const playing = (line) => ({
        game: /** @type {const} */ ("jump"),
        board: session.board,
        moves: movesOf(line),
      });
      const { shown, own, place } = session;
      const onShow = shown?.line ?? own;
      return {
        puzzle: { ...playing(onShow), place },
        own: own ? playing(own) : undefined,
        solution: onShow ? playing(onShow) : undefined,
        at: view?.step && { view: chosen.view, step: view.step() },
      };
    },
    picture: () => (oversize ? thumbnailOf(oversize) : board.picture()),
    newGame: () => choosePuzzle(another),
    solve: () =>
      oversize ? solveOversize(oversize) : solveFrom(session.result.over ? "" : session.own),
    stop() {
      work.abort();
      host.status("idle", t("jump.oversize.stopped"));
    },
    key(key, isRepeat = false) {
      const direction = ARROW_KEYS[key];
      // A held key would soon throw the coin off the board.
      if (direction && isRepeat && !view?.step && !session?.shown) return true;
      const action = direction ? view && (() => view?.arrow(direction)) : view?.keys?.[key];
      action?.();
      return action !== undefined;
    },
  };
}
