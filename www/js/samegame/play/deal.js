/** New boards: from the player's choices, and the daily one. */

import { generateSameGame, SameGameHistory } from "../../../pkg/gridfall.js";
import { randomSeed } from "../../numbers.js";
import { callWorker } from "../../engine/call.js";
import { setting } from "../../library/settings.js";
import { today } from "../../ui/words.js";
import { RULE_CHOICES } from "../words.js";

/** @import { SameGameRules } from "../../../pkg/gridfall.js" */
/** @import { Notes, Session } from "../session.js" */

/** @typedef {{ width: number, height: number, colours: number, rules: SameGameRules, clearable: boolean }} Recipe */

export const LIMITS = { side: 64, colours: 20 };

/** @type {Recipe} */
const DAILY = { width: 15, height: 15, colours: 5, rules: "standard", clearable: true };
/** A node budget, unlike a time, gives every device the same score to beat. */
const DAILY_NODES = 100_000;

/** @param {number} most */
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);

/** A phone starts with fewer columns, so that its tiles suit a finger. */
const FIRST_WIDTH = matchMedia("(max-width: 640px)").matches ? 8 : 12;

const chosen = {
  width: setting("samegame.width", FIRST_WIDTH, upTo(LIMITS.side)),
  height: setting("samegame.height", 10, upTo(LIMITS.side)),
  colours: setting("samegame.colours", 4, upTo(LIMITS.colours)),
  rules: setting(
    "samegame.rules",
    "standard",
    RULE_CHOICES.map(([rules]) => rules),
  ),
  clearable: setting("samegame.clearable", /** @type {boolean} */ (true)),
};

/** What the player last asked for. @returns {Recipe} */
export function lastRecipe() {
  return {
    width: chosen.width.get(),
    height: chosen.height.get(),
    colours: chosen.colours.get(),
    rules: chosen.rules.get(),
    clearable: chosen.clearable.get(),
  };
}

/** @param {Recipe} recipe */
export function rememberRecipe({ width, height, colours, rules, clearable }) {
  chosen.width.set(width);
  chosen.height.set(height);
  chosen.colours.set(colours);
  chosen.rules.set(rules);
  chosen.clearable.set(clearable);
}

/**
 * @param {Session} session
 * @param {Recipe} recipe
 * @param {{ seed?: number, notes?: Notes, animate?: boolean }} [options]
 */
export function deal(session, recipe, { seed, notes = {}, animate = true } = {}) {
  const { width, height, colours, rules, clearable } = recipe;
  seed ??= randomSeed();
  const [board, clearing] = generateSameGame(width, height, colours, seed, clearable);
  const history = new SameGameHistory(board, rules);
  history.learn(clearing);
  session.load(history, notes, { dealt: animate });
}

/** @param {Session} session */
export function dealDaily(session) {
  const daily = today();
  deal(session, DAILY, { seed: Number(daily.replaceAll("-", "")), notes: { daily } });
}

/** Works out the solver's score on a daily board that has none yet. @param {Session} session */
export async function findDailyRival(session) {
  const { notes, start, signal } = session;
  if (!notes.daily || notes.rival) return;
  const { moves } = await callWorker("solveSameGame", [start.board, start.rules, DAILY_NODES, {}], {
    signal,
  });
  session.history.learn(moves);
  session.note({ rival: moves });
}
