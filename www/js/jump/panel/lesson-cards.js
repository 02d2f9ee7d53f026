import { button, h } from "../../ui/dom.js";
import { answerText } from "../words.js";
import { LESSONS } from "./lessons.js";

/** @import { Lesson } from "./lessons.js" */

/** The lesson whose board is on show, and the list of all. @param {import("../session.js").Session} session @param {(lesson: Lesson) => void} open */
export function createLessonCards(session, open) {
  const [title, why, answers] = [h("h2"), h("p"), h("div", { class: "row" })];
  let next = 0;
  const onward = button("Next lesson", () => open(/** @type {Lesson} */ (LESSONS[next])), {
    kind: "quiet",
  });
  const current = h(
    "section",
    { class: "card jump-lesson", "data-testid": "jump-lesson" },
    title,
    why,
    answers,
  );
  const items = LESSONS.map((lesson) =>
    h(
      "li",
      {},
      button(lesson.title, () => pick(lesson), { kind: "quiet" }),
    ),
  );
  const list = h(
    "details",
    { class: "card jump-lessons" },
    h("summary", {}, "Lessons: the usual mistakes"),
    h("ol", {}, ...items),
  );
  const [right, tempting] = [h("span", { class: "badge good" }), h("span", { class: "badge bad" })];
  answers.append(right, tempting, onward);

  /** From here on the lesson's own card leads the way. @param {Lesson} lesson */
  function pick(lesson) {
    list.open = false;
    open(lesson);
    onward.focus({ preventScroll: true });
  }

  session.subscribe(() => {
    const lesson = LESSONS.find(({ title }) => title === session.title);
    current.hidden = !lesson;
    if (!lesson) return;
    next = (LESSONS.indexOf(lesson) + 1) % LESSONS.length;
    title.textContent = lesson.title;
    why.textContent = lesson.why;
    const wrong = session.analysis.mistakes().find(([mistake]) => mistake === lesson.mistake);
    right.textContent = `Right: ${answerText(session.analysis.answer())}`;
    tempting.textContent = wrong ? `Tempting: ${answerText(wrong[1])}` : "Slow without a memo";
  });

  return { current, list };
}
