import { format, t } from "../../i18n/i18n.js";
import { h, stat } from "../../ui/dom.js";
import { medalTrack } from "../../ui/medals.js";
import { countsMoves, ruleSet, shownScore } from "../rules.js";
import { kindOf, personalBest } from "./bests.js";

/** The score, the tiles left, and what there is to aim for. @param {import("../session.js").Session} session */
export function createFigures(session) {
  const score = stat("", "score");
  const left = stat(t("figure.tiles"), "tiles-left");
  const goal = stat("", "goal");
  goal.element.classList.add("minor");
  const element = h("div");

  /** @param {import("../../library/record.js").GameRecord} record */
  function show({ daily, targets }) {
    const { position, start, target, notes } = session;
    const best = target ?? personalBest(kindOf(start));
    score.name.textContent = t(countsMoves(start.rules) ? "figure.moves" : "figure.score");
    score.value.textContent = format(countsMoves(start.rules) ? session.place : position.score);
    left.value.textContent = format(position.left);
    // Where the tiles left are the result, there is no score to show.
    score.element.hidden = ruleSet(start.rules).objective === "fewest-tiles";
    left.element.classList.toggle("minor", !score.element.hidden);
    goal.name.textContent = t(target === undefined ? "figure.best" : "figure.toBeat");
    goal.value.textContent = format(shownScore(start.rules, best ?? 0));
    goal.element.hidden = best === undefined || Boolean(daily || notes.lesson);
    // The track's room is kept while its targets are worked out, so that the board stays put.
    const track = targets
      ? medalTrack(targets, position.score)
      : daily
        ? h("div", { class: "targets" })
        : "";
    element.replaceChildren(score.element, left.element, goal.element, track);
  }

  return { element, show };
}
