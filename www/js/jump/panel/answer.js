import { JumpTrace } from "../../../pkg/gridfall.js";
import { button, h, stat } from "../../ui/dom.js";
import { answerText, countText, ENDLESS } from "../words.js";
import { LESSONS } from "./lessons.js";

/** @import { Lesson } from "./lessons.js" */

/** More steps than a judge's time limit allows. */
const TOO_MANY_STEPS = 1e8;
/** Python's default recursion limit, less the frames around the search. */
const TOO_DEEP = 990;

/**
 * The board's answer, and what each usual mistake would answer in its place.
 * @param {import("../session.js").Session} session
 * @param {(lesson: Lesson) => void} openLesson
 */
export function createAnswer(session, openLesson) {
  const answer = stat("Answer", "jump-answer");
  const note = h("p", { class: "note" });
  const fromStart = button("Solve from the start", () => session.solve(0), {
    testid: "jump-solve-start",
  });
  const faults = h("ul", { class: "jump-faults", "data-testid": "jump-faults" });
  const summary = h("summary", {}, "Did your program get something else?");
  const diagnosis = h("details", { ontoggle: diagnose }, summary, faults);
  /** The board that the faults belong to. @type {unknown} */
  let diagnosed;

  /** @param {string} outcome @param {string} cause @param {Lesson} [lesson] */
  function fault(outcome, cause, lesson) {
    const why =
      lesson && button("Why", () => openLesson(lesson), { kind: "quiet", title: lesson.title });
    return h(
      "li",
      {},
      h("span", { class: "badge bad" }, outcome),
      h("span", {}, `if it ${cause}`),
      why,
    );
  }

  function diagnose() {
    if (!diagnosis.open || diagnosis.hidden || diagnosed === session.board) return;
    diagnosed = session.board;
    const right = session.analysis.answer();
    const wrong = session.analysis.mistakes().filter(([, given]) => given !== right);
    const items = wrong.map(([mistake, given]) => {
      const lesson = LESSONS.find((lesson) => lesson.mistake === mistake);
      return fault(answerText(given), lesson?.symptom ?? "", lesson);
    });
    const trace = new JumpTrace(session.board);
    const { withoutMemo } = trace.step(trace.length - 1);
    if (withoutMemo.significand > TOO_MANY_STEPS) {
      const lesson = LESSONS.find(({ mistake }) => !mistake);
      items.push(fault("slow", `has no memo: ${countText(withoutMemo)} steps`, lesson));
    }
    // Trying the directions in another order can go as deep as the longest game.
    const depth = Math.max(trace.depth, right);
    if (depth > TOO_DEEP) {
      items.push(fault("crash", `recurses on a small stack: up to ${depth} calls deep`));
    }
    trace.free();
    faults.replaceChildren(...items);
    if (items.length === 0)
      faults.append(h("li", {}, "None of the usual mistakes shows on this board."));
  }

  return {
    element: h(
      "div",
      { class: "solver" },
      h("div", { class: "result" }, answer.element),
      note,
      fromStart,
      diagnosis,
    ),
    /** @param {number | undefined} value Undefined until it is known. @param {boolean} drawn Whether the board is the session's. */
    show(value, drawn) {
      answer.value.textContent = value === undefined ? "–" : answerText(value);
      if (value === undefined) delete answer.value.dataset.value;
      else answer.value.dataset.value = String(value);
      const meaning =
        value === ENDLESS ? "The coin can jump for ever." : "The most jumps possible.";
      note.textContent = value === undefined ? "Solve finds the longest game, or a loop." : meaning;
      diagnosis.hidden = value === undefined || !drawn;
      const best = session.game.lap !== null || session.lines.line.length === value;
      fromStart.hidden = diagnosis.hidden || !session.shown || session.mode !== "play" || best;
      diagnose();
    },
  };
}
