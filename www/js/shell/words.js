import { t } from "../i18n/i18n.js";

/** @import { Library } from "../library/library.js" */
/** @import { Daily, GameRecord } from "../library/record.js" */

/** @param {Daily} daily */
export const dailyName = ({ series, date }) => t(`daily.name.${series}`, { date: new Date(date) });

/** Throws if the record is damaged. @param {Library} library @param {GameRecord} record */
export function nameOf({ games, saved }, record) {
  const own = saved.get(record.id)?.name;
  return own || (record.daily ? dailyName(record.daily) : games[record.game].describe(record).name);
}
