import { readLink } from "../../pkg/gridfall.js";
import { t } from "../i18n/i18n.js";
import { errorText } from "../import/words.js";
import { browserAddress } from "../library/address.js";
import { Library } from "../library/library.js";
import { deviceStore, embedded, tabStore } from "../library/store.js";
import { closePopup } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { applyTheme } from "../ui/theme.js";
import { createDailies } from "./dailies.js";
import { createFrame } from "./frame.js";
import { keepFocus, takeShortcuts } from "./keyboard.js";
import { showMenu } from "./menu.js";
import { showMyGames } from "./my-games.js";
import { createStatus } from "./status.js";

/** @import { GameRecord } from "../library/record.js" */
/** @import { App, Exchange, Game, GameName, GameView, Host, Opening, Place, ViewStep } from "./contract.js" */

/**
 * Puts the library's game on the page, and joins its view to the rest.
 * @param {Record<GameName, Game>} games
 * @param {(app: App) => Exchange} createExchange
 */
export function startShell(games, createExchange) {
  /** Each is made when it is first wanted. @type {Partial<Record<GameName, GameView>>} */
  const views = {};
  /** @type {GameView} */
  let view;
  /** The place that the view was last told of. @type {Place | undefined} */
  let entered;
  /** @type {Exchange | undefined} */
  let exchange;

  const around = { games, device: deviceStore, tab: tabStore, address: browserAddress, readLink };
  const library = new Library({ ...around, show, onChange });
  const status = createStatus({
    onSolve() {
      library.setPlace("analyse");
      view.solve();
    },
    onStop: () => view.stop(),
  });
  const dailies = createDailies(library, { open, fail: status.fail, notify: status.notify });
  const frame = createFrame(library, status.buttons, {
    newGame: () => view.newGame(),
    goBack: () => attempt(() => library.goBack()),
    daily: dailies.button,
    showImport: () => exchange?.showImport(),
    showShare: () => exchange?.showShare(),
    showMyGames: () => showMyGames(library),
    showMenu: () => showMenu(library, dailies.showCalendar),
  });

  /** @param {GameName} game @returns {Host} */
  const hostFor = (game) => ({
    // A view that is not on show may still be winding up its work.
    status: (state, message) => views[game] === view && status.report(state, message),
    save: (progress) => library.current.game === game && library.save(progress),
    record: () => library.current,
    open,
    go: (place) => library.setPlace(place),
    openDaily: dailies.open,
    dailyButtons: dailies.endingButtons,
    importPicture: (onLoad) => exchange?.importPicture(onLoad),
  });

  /** @param {GameRecord} record @param {ViewStep} [at] */
  function show(record, at) {
    const [before, message] = [view, status.snapshot()];
    view = views[record.game] ??= games[record.game].createView(hostFor(record.game));
    status.report("idle", "");
    try {
      view.show(record, at);
    } catch (error) {
      view = before;
      message.restore();
      throw error;
    }
    entered = undefined;
    if (view === before) return;
    before?.hide();
    frame.mount(view);
  }

  function onChange() {
    frame.refresh();
    dailies.refresh();
    if (entered === library.place) return;
    entered = library.place;
    status.enter(entered);
    view.enter(entered);
    for (const scroller of [window, byId("side")]) scroller.scrollTo(0, 0);
  }

  /** @param {Opening} opening */
  function open(opening) {
    library.open(opening);
    if (opening.message) status.notify(opening.message);
  }

  /** @param {() => void} change */
  function attempt(change) {
    try {
      change();
    } catch {
      status.fail(t("games.damaged"));
    }
  }

  function followAddress() {
    closePopup();
    try {
      library.followAddress();
    } catch (error) {
      status.fail(t("shell.badLink", { cause: errorText(error) }));
    }
  }

  applyTheme();
  document.body.classList.toggle("embed", embedded);
  followAddress();
  addEventListener("popstate", followAddress);
  addEventListener("storage", dailies.refresh);
  // While the page was out of sight, another tab may have played on, or a new day begun.
  for (const event of ["focus", "visibilitychange"]) {
    addEventListener(event, () => {
      library.catchUp();
      dailies.refresh();
    });
  }
  takeShortcuts((key, repeat) => {
    if (key !== "n") return view.key(key, repeat);
    if (!embedded) view.newGame();
    return true;
  });
  keepFocus(() => byId("stage").querySelector("[tabindex='0']"));
  if (embedded) return;

  exchange = createExchange({
    game: () => library.current.game,
    view: () => view,
    open,
    openLink: (link) => library.openLink(link),
    notify: status.notify,
    fail: status.fail,
  });
}
