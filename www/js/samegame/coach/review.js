import { messageOf } from "../../errors.js";
import { clamp } from "../../numbers.js";
import { button, h } from "../../ui/dom.js";
import { beginsWith } from "../session.js";
import { swatch } from "../tiles.js";
import { groupName } from "../words.js";
import { stepChart } from "./chart.js";
import { searchFrom } from "./search.js";

/** @import { SameGameMistake, SameGameMove, SameGameReview, SameGameStep } from "../../../pkg/gridfall.js" */

/** The first pass shares this time among the positions, within the limits for one. */
const PASS_SECONDS = 6;
const [LEAST_SECONDS, MOST_SECONDS] = [0.04, 0.15];
/** The time for a second look at the position after a costly move. */
const RECHECK_SECONDS = 0.3;
const FIRST_PASS_SHARE = 0.85;

/**
 * The review of a finished game: the best known final score at each move, and the moves that
 * cost most. It searches in the background, and gives way to a hint or a solve.
 * @param {import("../../engine/pool.js").SearchPool} pool
 * @param {import("../session.js").Session} session
 * @param {{ mark: (cell: SameGameMove, message: string) => void }} view
 */
export function createReview(pool, session, view) {
  const progress = h("progress", { value: 0, "aria-label": "Review progress" });
  const summary = h("p", { class: "note", role: "status" });
  const graph = h("div");
  const list = h("ol", { class: "mistakes" });
  const closer = button("Close the review", close, { icon: "close", kind: "icon" });
  const title = h("div", { class: "card-title" }, h("h2", {}, "Review"), closer);
  const element = h(
    "section",
    { class: "card", "data-testid": "review-card", hidden: true },
    title,
    progress,
    summary,
    graph,
    list,
  );

  /**
   * The game under review. A review that finds another here has been dropped.
   * @type {SameGameMove[] | undefined}
   */
  let game;
  /** @type {SameGameReview | null} */
  let review = null;
  let listed = "";

  async function start() {
    const moves = [...session.position.moves];
    game = moves;
    element.hidden = progress.hidden = false;
    element.dataset.state = "running";
    summary.textContent = "Looking for better moves. The scores are estimates, and will rise.";
    session.note({ helped: true });
    update(moves, 0);
    element.scrollIntoView({ block: "nearest" });
    try {
      await analyse(moves);
      if (game === moves) summary.textContent = conclusion();
    } catch (error) {
      if (game === moves)
        summary.textContent = `The review stopped early (${messageOf(error)}). Its scores are estimates.`;
    }
    if (game !== moves) return;
    progress.hidden = true;
    element.dataset.state = "done";
  }

  /** @param {SameGameMove[]} moves */
  async function analyse(moves) {
    const seconds = clamp(PASS_SECONDS / moves.length, LEAST_SECONDS, MOST_SECONDS);
    // Backwards, so that each search starts from what the later ones found.
    for (let place = moves.length - 1; place >= 0; place--) {
      if (!(await examine(moves, place, seconds))) return;
      update(moves, FIRST_PASS_SHARE * (1 - place / moves.length));
    }
    // A move looks costly also when the search after it was merely unlucky.
    const suspects = review?.mistakes ?? [];
    for (const [index, { place }] of suspects.entries()) {
      if (!(await examine(moves, place + 1, RECHECK_SECONDS))) return;
      update(moves, FIRST_PASS_SHARE + ((1 - FIRST_PASS_SHARE) * (index + 1)) / suspects.length);
    }
  }

  /**
   * Searches one position; false if the review was dropped.
   * @param {SameGameMove[]} moves
   * @param {number} place
   * @param {number} seconds
   */
  async function examine(moves, place, seconds) {
    const opening = moves.slice(0, place);
    for (;;) {
      // Lets a run of searches, such as a comparison, start its next one first.
      await new Promise((resolve) => setTimeout(resolve));
      if (game !== moves) return false;
      if (session.history.bestKnown(opening)?.proved) return true;
      if (pool.busy) await pool.idle();
      else if (!(await searchFrom(pool, session, opening, { seconds }).result)?.stopped)
        return game === moves;
    }
  }

  function conclusion() {
    if (!review) return "";
    const [best, score] = [review.best[0], review.best[review.best.length - 1]];
    if (review.proved)
      return `You scored ${score}; the best possible is ${best}. Every score here is proved.`;
    return `You scored ${score}; the best known is ${best}. These are estimates: a longer search may find more.`;
  }

  /** @param {SameGameMove[]} moves @param {number} done */
  function update(moves, done) {
    review = session.history.review(moves);
    progress.value = done;
    drawGraph();
    const mistakes = review?.mistakes ?? [];
    if (listed === JSON.stringify([moves, mistakes])) return;
    listed = JSON.stringify([moves, mistakes]);
    list.replaceChildren(...mistakes.map((mistake) => mistakeRow(moves, mistake)));
  }

  function drawGraph() {
    if (!game || !review) return;
    const [moves, { best, mistakes }] = [game, review];
    const chart = stepChart({
      label: `Best known final score at each move, from ${best[0]} to ${best[moves.length]}`,
      lines: [{ style: "auto", points: best.map((score, place) => [place / moves.length, score]) }],
      ticks: [
        [0, "start"],
        [0.5, "best known final score"],
        [1, `move ${moves.length}`],
      ],
      marks: mistakes.map(({ place }) => [(place + 1) / moves.length, best[place]]),
      cursor: beginsWith(moves, session.position.moves) ? session.place / moves.length : undefined,
      onPick: (x) => session.follow(moves, Math.round(x * moves.length)),
    });
    graph.replaceChildren(chart);
  }

  /** @param {SameGameMove[]} moves @param {SameGameMistake} mistake */
  function mistakeRow(moves, { place, cost, proved, played, better }) {
    const { palette } = session.notes;
    /** @param {SameGameStep} step */
    const chip = (step) =>
      h(
        "span",
        { class: "chip", role: "img", "aria-label": groupName(step, palette) },
        swatch(step.colour, palette),
        String(step.size),
      );
    const retry = () => {
      session.follow(moves, place);
      view.mark(
        better.cell,
        `Move ${place + 1}: you took ${groupName(played, palette)}. The marked ${groupName(better, palette)} lead further.`,
      );
    };
    return h(
      "li",
      {},
      h("strong", {}, `Move ${place + 1} cost ${proved ? "" : "about "}${cost}`),
      h("span", { class: "note" }, chip(played), " played, ", chip(better), " better"),
      button("Try again from here", retry, { kind: "quiet" }),
    );
  }

  function close() {
    [game, review, listed] = [undefined, null, ""];
    element.hidden = true;
  }

  session.subscribe(({ kind }) => (kind === "board" ? close() : drawGraph()));

  return { element, start };
}
