import { chooseLanguage, LANGUAGES, language, t } from "../i18n/i18n.js";
import { choice } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { h, labelled, select } from "../ui/dom.js";
import { chime, soundOn } from "../ui/sound.js";
import { THEMES, theme } from "../ui/theme.js";
import { showMyGames } from "./my-games.js";

/** @import { Library } from "../library/library.js" */

/** A language's name in that language. @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** Loads the page anew in a language, on the same game. @param {Library} library @param {string} code */
function switchLanguage(library, code) {
  history.replaceState(library.stateWithGame(), "", chooseLanguage(code));
  location.reload();
}

/** @param {Library} library @param {() => void} showCalendar */
export function showMenu(library, showCalendar) {
  /** @param {"games" | "calendar" | "help"} name @param {() => void} show */
  const entry = (name, show) =>
    choice(t(`${name}.title`), t(`${name}.note`), {
      "data-testid": `menu-${name}`,
      onclick() {
        dialog.close();
        show();
      },
    });
  const languages = select(
    LANGUAGES.map((code) => [code, ownName(code)]),
    { get: () => language, set: (code) => switchLanguage(library, code) },
    { "data-testid": "language" },
  );
  const themes = select(
    THEMES.map((name) => [name, t(`theme.${name}`)]),
    theme,
    { "data-testid": "theme" },
  );
  const sound = h("input", { type: "checkbox", checked: soundOn.get(), "data-testid": "sound" });
  sound.addEventListener("change", () => {
    soundOn.set(sound.checked);
    chime(0, 2);
  });
  const dialog = openDialog(t("shell.menu"), [
    entry("games", () => showMyGames(library)),
    entry("calendar", showCalendar),
    entry("help", () => openDialog(t("help.title"), library.games[library.current.game].help())),
    h(
      "div",
      { class: "halves" },
      labelled(t("menu.language"), languages),
      labelled(t("menu.theme"), themes),
    ),
    h("label", { class: "row" }, sound, t("menu.sound")),
  ]);
}
