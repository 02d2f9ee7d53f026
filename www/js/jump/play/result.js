import { button, h } from "../../ui/dom.js";
import { ENDLESS, jumps } from "../words.js";

/**
 * How a finished game compares with the best possible, and what to do next. It lies under the
 * board, so that the game stays in sight.
 * @param {import("../session.js").Session} session
 * @param {() => void} another
 */
export function createResult(session, another) {
  const headline = h("strong");
  const retry = button("", () => session.seek(session.advice().slip ?? 0), {
    kind: "primary",
    testid: "jump-retry",
  });
  const next = button("Next puzzle", another, { kind: "primary", testid: "jump-next" });
  const element = h(
    "div",
    { class: "jump-result", "data-testid": "jump-result" },
    headline,
    retry,
    next,
  );

  function verdict() {
    const { place, closedLap, rival } = session;
    const answer = session.analysis.answer();
    if (closedLap) return "You found a loop!";
    if (place === answer) return `Perfect: ${place} of ${answer}!`;
    const score = answer === ENDLESS ? `No loop: ${jumps(place)}` : `${place} of ${jumps(answer)}`;
    return rival && answer !== ENDLESS && place > rival.length
      ? `${score}, beating ${rival.length}`
      : score;
  }

  return {
    element,
    /** @param {boolean} visible */
    show(visible) {
      element.hidden = !visible;
      if (!visible) return;
      const slip = session.closedLap ? null : session.advice().slip;
      headline.textContent = verdict();
      element.classList.toggle("won", slip === null);
      next.hidden = slip !== null;
      retry.hidden = slip === null;
      retry.textContent = `Retry from jump ${(slip ?? 0) + 1}`;
    },
  };
}
