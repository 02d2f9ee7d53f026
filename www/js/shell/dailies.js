import { causeOf } from "../errors.js";
import { format, t } from "../i18n/i18n.js";
import { dateAt } from "../library/days.js";
import { MEDALS, medalOf } from "../library/record.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showCalendar } from "./calendar.js";
import { dailyName } from "./words.js";

/** @import { Library } from "../library/library.js" */
/** @import { Daily } from "../library/record.js" */
/** @import { App } from "./contract.js" */

const MEDAL_EMOJI = ["🥉", "🥈", "🥇"];

/**
 * The ways to the daily puzzles, and the result to share.
 * @param {Library} library
 * @param {Pick<App, "open" | "notify" | "fail">} app
 */
export function createDailies(library, app) {
  const streak = h("strong", { class: "streak", "data-testid": "streak" });
  const today = button(t("daily.button"), onToday, {
    icon: "calendar",
    kind: "quiet",
    testid: "daily",
  });
  today.append(streak);

  /** The series that suits the game on show. */
  const usualSeries = () => (library.current.game === "jump" ? "jump" : "small");
  const calendar = () =>
    showCalendar(library.days, library.current.daily?.series ?? usualSeries(), open);

  /** One tap opens today's puzzle; with that on show, it opens the calendar. */
  function onToday() {
    if (library.current.daily?.date === dateAt()) calendar();
    else open(usualSeries());
  }

  /** @param {Daily["series"]} series */
  async function open(series, date = dateAt()) {
    const daily = { series, date };
    if (library.resumeDaily(daily)) return;
    const { id } = library.current;
    try {
      const dealt = await library.games[series === "jump" ? "jump" : "samegame"].daily(
        series,
        date,
      );
      // The user may have gone elsewhere while it was dealt.
      if (library.current.id === id) app.open({ ...dealt, as: "new", daily });
    } catch (error) {
      app.fail(t("daily.failed", { cause: causeOf(error) }));
    }
  }

  /** It names no move and shows no board. @param {Daily} daily */
  function resultText(daily) {
    const day = library.days.get(daily);
    const won = medalOf(day);
    const medals = MEDAL_EMOJI.map((emoji, index) =>
      won && index <= MEDALS.indexOf(won) ? emoji : "⚪",
    );
    const score = t(day.result?.helped ? "daily.scoreHelped" : "daily.score", {
      score: day.result?.score ?? 0,
    });
    const count = library.days.streak();
    return [
      `Gridfall · ${dailyName(daily)}`,
      `${medals.join("")} ${score}`,
      count > 1 && `🔥 ${t("daily.streak", { count })}`,
      location.origin + location.pathname,
    ]
      .filter(Boolean)
      .join("\n");
  }

  async function shareResult() {
    const { daily } = library.current;
    if (!daily) return;
    const text = resultText(daily);
    // A phone's own sheet leads straight to a chat. It rejects when the user closes it.
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return navigator.share({ text }).catch(() => {});
    try {
      await navigator.clipboard.writeText(text);
      app.notify(t("daily.copied"));
    } catch {
      app.notify(t("daily.copyByHand", { text }));
    }
  }

  return {
    button: today,
    open,
    showCalendar: calendar,
    endingButtons: () => [
      button(t("daily.share"), shareResult, {
        kind: "primary",
        testid: "share-result",
      }),
      button(t("calendar.title"), calendar, { icon: "calendar", kind: "icon", testid: "calendar" }),
    ],
    refresh() {
      const count = library.days.streak();
      streak.textContent = format(count);
      streak.hidden = count === 0;
      today.querySelector("path")?.replaceWith(...icon(count ? "flame" : "calendar").children);
      today.title = count ? t("daily.streak", { count }) : t("daily.button");
      today.classList.toggle(
        "due",
        !library.days.get({ series: usualSeries(), date: dateAt() }).result?.over,
      );
    },
  };
}
