/** One file with every game, daily result, personal best and setting. */

import { DAY_PREFIX, toDay } from "./days.js";
import { migrate } from "./migration.js";
import { isDaily, isRecord, uniqueId } from "./record.js";
import { RECORD_PREFIX } from "./saved-games.js";
import { field } from "./store.js";

/** @import { Library } from "./library.js" */
/** @import { GameRecord } from "./record.js" */

const FORMAT = "gridfall-backup-1";

/** @param {Library} library */
export function writeBackup(library) {
  const keys = library.device.keys("").filter((key) => !key.startsWith(RECORD_PREFIX));
  const stored = Object.fromEntries(keys.map((key) => [key, library.device.read(key)]));
  return JSON.stringify({ format: FORMAT, games: library.myGames(), stored });
}

/** @param {GameRecord} record */
const contentOf = ({ savedAt, data }) => JSON.stringify([savedAt, data]);

/**
 * Adds a backup to what is there. No game is replaced: one that differs comes back as a copy.
 * @param {Library} library
 * @param {string} text
 * @returns {{ added: number, damaged: number } | undefined} Nothing if it is not a backup.
 */
export function restoreBackup(library, text) {
  const backup = parse(text);
  const games = field(backup, "games");
  if (field(backup, "format") !== FORMAT || !Array.isArray(games)) return undefined;

  const { saved, device, days } = library;
  const present = new Set(library.myGames().map(contentOf));
  const sound = games.filter(isRecord);
  const missing = sound.filter((record) => !present.has(contentOf(record)));
  for (const record of missing) {
    saved.put({ ...record, kept: true, id: saved.get(record.id) ? uniqueId() : record.id });
  }
  for (const [key, value] of Object.entries(field(backup, "stored") ?? {})) {
    const [, series, date] = key.split(".");
    const [daily, held] = [{ series, date }, device.read(key)];
    if (key.startsWith(DAY_PREFIX) && isDaily(daily)) days.add(daily, toDay(value));
    else if (held === null || key.startsWith("setting.")) device.write(key, value);
    else if (key.startsWith("best.")) device.write(key, Math.max(Number(held), Number(value)));
  }
  migrate(library);
  return { added: missing.length, damaged: games.length - sound.length };
}

/** @param {string} text @returns {unknown} */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
