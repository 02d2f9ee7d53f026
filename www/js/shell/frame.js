import { t } from "../i18n/i18n.js";
import { GAMES } from "../library/record.js";
import { embedded } from "../library/store.js";
import { segmented } from "../ui/choices.js";
import { button, byId, h } from "../ui/dom.js";
import { nameOf } from "./words.js";

/** @import { Library } from "../library/library.js" */
/** @import { GameView, Place } from "./contract.js" */

/**
 * Everything around a game's view: the tabs, the tools, the game's name and the way back.
 * @param {Library} library
 * @param {HTMLElement[]} solveButtons
 * @param {Record<"newGame" | "goBack" | "showImport" | "showShare" | "showMyGames" | "showMenu", () => void> & { daily: HTMLElement }} actions
 */
export function createFrame(library, solveButtons, actions) {
  const name = h("h2", { "data-testid": "game-name" });
  /** @type {[Place, string][]} */
  const placeNames = [
    ["play", t("shell.play")],
    ["analyse", t("shell.analyse")],
  ];
  const places = segmented(t("shell.places"), placeNames, "place", (place) =>
    library.setPlace(place),
  );
  const newGame = button(t("shell.new"), actions.newGame, {
    icon: "plus",
    testid: "new-game",
    key: "N",
  });
  const wayBack = h(
    "div",
    { class: "way-back" },
    button(t("shell.back"), actions.goBack, { kind: "quiet", testid: "way-back" }),
    button(t("shell.adopt"), () => library.adopt(), {
      icon: "close",
      kind: "icon",
      testid: "adopt",
    }),
  );
  const unsaved = h(
    "p",
    { class: "notice unsaved", role: "alert", "data-testid": "unsaved" },
    t("shell.unsaved"),
    button(t("games.title"), actions.showMyGames),
  );
  let named = "";
  let askedToPersist = false;

  byId("heading").append(name, places.element);
  byId("heading").before(wayBack);
  byId("caption").append(unsaved);
  byId("tools").append(
    actions.daily,
    button(t("shell.import"), actions.showImport, {
      icon: "import",
      kind: "quiet",
      testid: "import",
    }),
    button(t("shell.share"), actions.showShare, { icon: "share", kind: "quiet", testid: "share" }),
    button(t("shell.menu"), actions.showMenu, { icon: "menu", kind: "icon", testid: "menu" }),
  );
  for (const [index, game] of GAMES.entries()) {
    const tab = byId(`tab-${game}`);
    tab.removeAttribute("disabled");
    tab.addEventListener("click", ({ detail }) => {
      if (game !== library.current.game) library.chooseKind(game);
      // After a click, rather than a key, the arrows should play and not change the game again.
      if (detail > 0) tab.blur();
    });
    tab.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
      event.preventDefault();
      library.chooseKind(GAMES[1 - index]);
      byId(`tab-${GAMES[1 - index]}`).focus();
    });
  }

  return {
    /** @param {GameView} view */
    mount(view) {
      view.board.classList.add("board");
      byId("stage").replaceChildren(view.board, view.bar);
      for (const part of /** @type {const} */ (["figures", "card", "panel"]))
        byId(part).replaceChildren(view[part]);
      byId("actions").replaceChildren(
        view.actions,
        ...(embedded ? [linkOut()] : [newGame, ...solveButtons]),
      );
    },
    refresh() {
      const record = library.current;
      for (const game of GAMES) {
        byId(`tab-${game}`).setAttribute("aria-selected", String(game === record.game));
        byId(`tab-${game}`).tabIndex = game === record.game ? 0 : -1;
      }
      byId("game").setAttribute("aria-labelledby", `tab-${record.game}`);
      byId("game").dataset.place = library.place;
      places.show(library.place);
      const naming = JSON.stringify([record.id, library.saved.get(record.id)?.name]);
      if (naming !== named) name.textContent = nameOf(library, record);
      named = naming;
      wayBack.hidden = !library.hasWayBack;
      unsaved.hidden = embedded || library.saved.unsaved.length === 0;
      // Firefox asks the user, so this waits until there is a game to lose.
      if (askedToPersist || embedded || !record.kept) return;
      askedToPersist = true;
      navigator.storage?.persist?.();
    },
  };
}

/** Leads from an embedded board to the same board in the whole page. */
function linkOut() {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  return h(
    "a",
    { class: "button", href: address.href, target: "_blank" },
    t("shell.openInGridfall"),
  );
}
