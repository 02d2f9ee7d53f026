import { button, h } from "../../ui/dom.js";
import { plural } from "../../ui/words.js";
import { swatch } from "../tiles.js";
import { recordBest } from "./bests.js";

/** @import { Session } from "../session.js" */

const CONFETTI = 18;

/** @param {Session} session */
function breakdown({ position: { points, score, left } }) {
  const tiles = left ? `${plural(left, "tile")} left` : "clearing";
  if (score === points) return left ? tiles : "Every tile gone";
  return `${points} ${score > points ? "+" : "−"} ${Math.abs(score - points)} for ${tiles}`;
}

/** @param {Session} session */
function againstTarget({ position: { score }, target }) {
  if (target === undefined) return undefined;
  if (score > target)
    return h("span", { class: "badge good" }, `Beat ${target} by ${score - target}`);
  return h(
    "span",
    { class: "badge" },
    score === target ? `Matched ${target}` : `${target - score} short of ${target}`,
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = swatch(index % 6);
    piece.style.setProperty("--turn", `${index / CONFETTI}turn`);
    piece.style.setProperty("--reach", `${170 + (index % 3) * 45}px`);
    return piece;
  });
  return h("div", { class: "confetti" }, ...pieces);
}

/**
 * The card that lies on the board when no move is left. It also records a personal best.
 * @param {Session} session
 * @param {{ again: () => void, review: () => void }} actions
 */
export function createEnding(session, actions) {
  const element = h("div", { class: "ending", "data-testid": "ending", hidden: true });

  session.subscribe(({ kind, own }) => {
    if (kind === "notes") return;
    const { over, left, score } = session.position;
    element.hidden = !over;
    if (!over) return element.replaceChildren();
    const isBest = own && recordBest(session);
    element.replaceChildren(
      kind === "move" && !left ? confetti() : "",
      h(
        "div",
        { class: "ending-card" },
        h("h2", {}, left ? "No moves left" : "Board cleared!"),
        h("strong", {}, String(score)),
        h("p", { class: "note" }, breakdown(session)),
        isBest && h("span", { class: "badge good" }, "New personal best"),
        own && session.notes.helped && h("span", { class: "badge" }, "Played with help"),
        againstTarget(session),
        h(
          "div",
          { class: "row" },
          session.place > 0 &&
            button("Review", actions.review, { icon: "chart", testid: "review" }),
          button("Play again", actions.again, { kind: "primary", testid: "play-again" }),
        ),
      ),
    );
  });

  return element;
}
