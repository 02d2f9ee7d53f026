/** What the page says about a game. */

import { capital } from "../../ui/words.js";
import { answerText, cellName, DIRECTIONS, destination, ENDLESS, jumps } from "../words.js";

/** @import { JumpAdvice, JumpDirection } from "../../../pkg/gridfall.js" */
/** @import { Session } from "../session.js" */

/** The status line: the goal, the solution or the outcome. @param {Session} session */
export function playMessage(session) {
  const { place, closedLap, options, rival } = session;
  const answer = session.analysis.answer();
  if (session.shown)
    return session.answered
      ? solutionText(session)
      : "Press play to watch the jumps, or make your own.";
  if (closedLap)
    return `The coin is back where it was ${jumps(closedLap.end - closedLap.start)} ago, so it can jump for ever.`;
  if (options.length === 0) return outcomeText(session);
  if (options.every(({ lands }) => !lands))
    return "Every jump from here ends the game. The last one counts too.";
  if (place > 0) return "";
  const goal = answer === ENDLESS ? "find the loop" : `last ${jumps(answer)}`;
  if (!rival) return `The coin jumps exactly its number. Pick a green landing, and ${goal}.`;
  const beatable = answer === ENDLESS || rival.length < answer;
  return `The game that you were sent took ${jumps(rival.length)}${beatable ? "" : ", which cannot be beaten"}. Can you ${goal}?`;
}

/** @param {Session} session */
function outcomeText(session) {
  const { slip } = session.advice();
  if (slip === null) return `${jumps(session.place)}: no game on this board lasts longer.`;
  const lost = session.analysis.answer() === ENDLESS ? "the way to the loop" : "the longest game";
  return `The coin fell after ${jumps(session.place)}. Jump ${slip + 1} lost ${lost}.`;
}

/** @param {Session} session */
function solutionText({ analysis, lines, game: { lap } }) {
  const answer = analysis.answer();
  if (lap) return loopText(lap.start, lap.end - lap.start);
  if (lines.line.length === answer) return longestText(answer);
  return `The answer is ${answerText(answer)}, but after your jumps this game can last ${jumps(lines.line.length)} at most.`;
}

/** @param {number} answer */
export const longestText = (answer) =>
  `The longest game lasts ${jumps(answer)}, counting the fall.`;

/** @param {number} lead @param {number} lap */
export function loopText(lead, lap) {
  const way = lead ? `After ${jumps(lead)} the coin is` : "The coin starts";
  return `${way} on a loop of ${lap}, and can jump for ever: the answer is −1.`;
}

/** @param {JumpAdvice} advice @param {JumpDirection} direction */
export function hintText({ outlook, slip, line }, direction) {
  const move = `Jump ${DIRECTIONS[direction].name}`;
  if (outlook === ENDLESS) return `${move}: a loop can be closed in ${jumps(line.length)}.`;
  if (slip === null) return `${move}: you can still last all ${jumps(outlook)}.`;
  return `${move} to last ${jumps(outlook)}. To do better, undo back to before jump ${slip + 1}.`;
}

/** For screen readers: where the coin is, and where it can go. @param {Session} session */
export function positionText(session) {
  const { coin, place, options, closedLap, board } = session;
  const made = `${jumps(place)} made.`;
  if (!coin) return `${made} The coin has fallen.`;
  if (closedLap) return `${made} Loop closed at ${cellName(coin)}.`;
  const ways = options.map(
    (option) => `${capital(DIRECTIONS[option.direction].name)} ${destination(option)}.`,
  );
  return `${made} The coin is on a ${board.cells[session.indexOf(coin)]} at ${cellName(coin)}. ${ways.join(" ")}`;
}
