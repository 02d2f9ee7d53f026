import { format, language, t } from "../i18n/i18n.js";
import { dateAt } from "../library/days.js";
import { medalOf, SERIES } from "../library/record.js";
import { segmented } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { medal } from "../ui/medals.js";

/** @import { Daily } from "../library/record.js" */

/** @param {Intl.DateTimeFormatOptions} options @param {number} time */
const inWords = (options, time) =>
  new Date(time).toLocaleDateString(language, { ...options, timeZone: "UTC" });

/**
 * A month of daily puzzles with how each went. Any day up to today can be played.
 * @param {import("../library/days.js").Days} days
 * @param {Daily["series"]} series
 * @param {(series: Daily["series"], date: string) => void} open
 */
export function showCalendar(days, series, open) {
  const now = new Date();
  let month = now.getUTCMonth();
  const title = h("h2", { "aria-live": "polite" });
  const grid = h("div", { class: "calendar" });
  const later = button(t("calendar.later"), () => draw(month + 1), {
    icon: "forward",
    kind: "icon",
  });
  const names = SERIES.map(
    (name) => /** @type {[Daily["series"], string]} */ ([name, t(`calendar.${name}`)]),
  );
  const seriesChoice = segmented(t("calendar.title"), names, "series", (chosen) => {
    series = chosen;
    draw(month);
  });

  /** @param {number} time */
  function dayButton(time) {
    const date = dateAt(time);
    const day = days.get({ series, date });
    const won = medalOf(day);
    const state = day.result?.over ? "finished" : day.result ? "begun" : "open";
    const values = { date: new Date(time), score: day.result?.score ?? 0 };
    const label = won
      ? t("calendar.day.won", { ...values, medal: t(`medal.${won}`) })
      : t(`calendar.day.${state}`, values);
    const onclick = () => {
      dialog.close();
      open(series, date);
    };
    return h(
      "button",
      {
        type: "button",
        class: state,
        title: label,
        "aria-label": label,
        "aria-current": date === dateAt() && "date",
        "data-date": date,
        disabled: date > dateAt(),
        onclick,
      },
      format(values.date.getUTCDate()),
      won ? medal(won) : state === "finished" && icon("check"),
    );
  }

  /** @param {number} shown Months from this year's January. */
  function draw(shown) {
    month = shown;
    /** @param {number} day */
    const timeOf = (day) => Date.UTC(now.getUTCFullYear(), month, day);
    // Weeks start on Monday.
    const blanks = new Date(timeOf(0)).getUTCDay();
    const length = new Date(Date.UTC(now.getUTCFullYear(), month + 1, 0)).getUTCDate();
    title.textContent = inWords({ month: "long", year: "numeric" }, timeOf(1));
    later.disabled = month >= now.getUTCMonth();
    seriesChoice.show(series);
    grid.replaceChildren(
      ...Array.from({ length: 7 }, (_, day) =>
        h("span", { class: "note" }, inWords({ weekday: "short" }, timeOf(day + 1 - blanks))),
      ),
      ...Array.from({ length: blanks }, () => h("span")),
      ...Array.from({ length }, (_, day) => dayButton(timeOf(day + 1))),
    );
  }

  draw(month);
  const count = days.streak();
  const dialog = openDialog(t("calendar.title"), [
    seriesChoice.element,
    h(
      "div",
      { class: "card-title" },
      title,
      button(t("calendar.earlier"), () => draw(month - 1), { icon: "back", kind: "icon" }),
      later,
    ),
    grid,
    h(
      "p",
      { class: "row" },
      icon("flame"),
      count ? t("daily.streak", { count }) : t("daily.noStreak"),
    ),
  ]);
}
