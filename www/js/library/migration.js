/** Brings what the first release stored into the library. Settings and personal bests stay put. */

import { boardKeyOf, GAMES, isDaily } from "./record.js";
import { field } from "./store.js";

/** @import { Library } from "./library.js" */
/** @import { GameName } from "../shell/contract.js" */

const DAILY_BEST_PREFIX = "best.daily.";

/** An old key goes only once its contents are stored anew. @param {Library} library */
export function migrate(library) {
  const { device, tab, days } = library;
  for (const key of device.keys(DAILY_BEST_PREFIX)) {
    const daily = { series: "classic", date: key.slice(DAILY_BEST_PREFIX.length) };
    const score = device.read(key);
    if (!isDaily(daily) || typeof score !== "number") continue;
    const result = { score, moves: 0, over: true };
    if (days.add(daily, { result, onTime: true })) device.write(key, null);
  }
  for (const game of GAMES) {
    const prefix = `game.${game}.`;
    for (const key of device.keys(prefix)) {
      const id = adopt(library, game, device.read(key));
      if (id && library.saved.stored(id)) device.write(key, null);
    }
    const id = adopt(library, game, tab.read(prefix));
    if (!id) continue;
    library.setTabGame(game, id);
    if (library.saved.stored(id)) tab.write(prefix, null);
  }
}

/**
 * @param {Library} library
 * @param {GameName} game
 * @param {unknown} entry
 * @returns {string | undefined} Its record's id; nothing if it is damaged.
 */
function adopt({ games, saved, days }, game, entry) {
  const savedAt = field(entry, "savedAt");
  if (typeof savedAt !== "number") return undefined;
  const id = `${game}-${field(entry, "id")}`;
  const known = saved.get(id);
  // A tab's own entry is the newer one if the device had no room for it.
  if (known && known.savedAt >= savedAt) return id;
  try {
    const {
      puzzle,
      data,
      daily,
      helped = false,
      result,
    } = games[game].upgrade(field(entry, "data"));
    const boardKey = boardKeyOf(puzzle);
    saved.put({
      id,
      revision: known?.revision ?? "",
      game,
      boardKey,
      savedAt,
      kept: true,
      data,
      daily,
      helped,
      result,
    });
    if (daily) days.add(daily, { helped, result, onTime: result?.over });
    return id;
  } catch {
    return undefined;
  }
}
