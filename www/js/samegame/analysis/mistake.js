import { t } from "../../i18n/i18n.js";
import { button, h } from "../../ui/dom.js";
import { colourName } from "../colours.js";
import { ruleSet, scoreText } from "../rules.js";
import { groupName, sentences } from "../words.js";

/** @import { SameGameMistake, SameGameMove, SameGameReason } from "../../../pkg/gridfall.js" */

/** A reason in words, with the tiles that it is about. @param {SameGameReason} reason @param {string[]} [palette] */
function explain(reason, palette) {
  if (reason.kind === "more-left") {
    const { tiles, could } = reason;
    return { tiles, words: t("reason.more-left", { count: tiles.length, could }) };
  }
  const tiles = reason.kind === "split" ? reason.parts.flat() : reason.tiles;
  const values = {
    colour: colourName(reason.colour, palette),
    count: tiles.length,
    size: "size" in reason ? reason.size : 0,
    parts: "parts" in reason ? reason.parts.map(({ length }) => String(length)) : [],
  };
  return { tiles, words: t(`reason.${reason.kind}`, values) };
}

/**
 * One costly move: what it cost, why, and the way back to it.
 * @param {import("../session.js").Session} session
 * @param {import("../board/board.js").Board} board
 * @param {(message: string) => void} say
 * @param {SameGameMistake & { moves: SameGameMove[] }} mistake
 */
export function mistakeRow(session, board, say, { moves, place, cost, proved, played, better }) {
  const [{ palette }, { rules }] = [session.notes, session.start];
  const reason = session.history.reason(moves, place);
  const why = reason && explain(reason, palette);
  const groups = { played: groupName(played, palette), better: groupName(better, palette) };
  const price =
    ruleSet(rules).objective === "fewest-tiles"
      ? t("samegame.tiles", { count: cost })
      : scoreText(rules, cost);

  /** @param {() => void} mark @param {string} message */
  function goThere(mark, message) {
    session.follow(moves, place);
    mark();
    board.focus();
    scrollTo(0, 0);
    say(message);
  }
  const took = t("review.took", groups);
  return h(
    "li",
    {},
    h(
      "strong",
      {},
      t(proved ? "review.cost" : "review.costAbout", { number: place + 1, cost: price }),
    ),
    h(
      "p",
      { class: "note", "data-testid": "reason", "data-kind": reason?.kind },
      sentences(took, why?.words),
    ),
    h(
      "div",
      { class: "row" },
      why &&
        button(
          t("review.showTiles"),
          () => goThere(() => board.markTiles(why.tiles), sentences(took, why.words)),
          { kind: "quiet", testid: "show-tiles" },
        ),
      button(
        t("review.showBetter"),
        () => goThere(() => board.mark(better.cell), t("review.better", groups)),
        { kind: "quiet", testid: "show-better" },
      ),
    ),
  );
}
