import { setting } from "../library/settings.js";
import { tabStore } from "../library/store.js";
import { button, byId } from "../ui/dom.js";
import { applyTheme, toggleTheme } from "../ui/theme.js";
import { showHelp } from "./help.js";
import { showRecentGames } from "./recent.js";
import { Table } from "./table.js";

/** @import { App, GameName, GameView, Host } from "../contract.js" */

/** @type {GameName[]} */
const GAMES = ["samegame", "jump"];

/** @param {string} id */
const buttonById = (id) => /** @type {HTMLButtonElement} */ (byId(id));

/**
 * Brings index.html to life: the tabs, Solve and Stop, the status line and the shortcuts.
 * @param {Record<GameName, (host: Host) => GameView>} views
 * @returns {App}
 */
export function startShell(views) {
  const lastGame = setting("game", "samegame", GAMES);
  const changes = new EventTarget();
  const [solve, stop] = [buttonById("solve"), buttonById("stop")];
  /** @type {Partial<Record<GameName, Table>>} */
  const tables = {};
  let game = GAMES.find((name) => name === tabStore.read("game")) ?? lastGame.get();

  const onChange = () => changes.dispatchEvent(new Event("change"));

  /** A game is set up when it is first wanted. */
  function table(name = game) {
    tables[name] ??= new Table(name, views[name], { onStatus, onChange });
    return tables[name];
  }

  function onStatus() {
    const shown = tables[game];
    if (!shown) return;
    const status = byId("status");
    status.dataset.state = shown.state;
    if (status.textContent !== shown.message) status.textContent = shown.message;
    byId("undo-replace").hidden = !shown.justReplaced;
    byId("unsaved").hidden = !shown.unsaved;
    const focused = document.activeElement;
    solve.disabled = shown.solving;
    stop.disabled = !shown.solving;
    // A disabled button would drop the keyboard's place.
    if (focused === solve || focused === stop)
      (shown.solving ? stop : solve).focus({ preventScroll: true });
  }

  /** @param {GameName} name */
  function choose(name) {
    if (name !== game) {
      if (table().solving) table().view.stop();
      table().view.hide();
    }
    game = name;
    lastGame.set(name);
    tabStore.write("game", name);
    for (const other of GAMES) {
      byId(`tab-${other}`).setAttribute("aria-selected", String(other === name));
      byId(`tab-${other}`).tabIndex = other === name ? 0 : -1;
    }
    const { view } = table();
    byId("game").setAttribute("aria-labelledby", `tab-${name}`);
    for (const part of /** @type {const} */ (["stage", "solver", "panel"])) {
      if (!view[part].isConnected) byId(part).replaceChildren(view[part]);
    }
    table().resume();
    onStatus();
    onChange();
  }

  for (const name of GAMES) {
    const tab = buttonById(`tab-${name}`);
    tab.disabled = false;
    tab.addEventListener("click", (event) => {
      choose(name);
      // After a click, rather than a key, the arrows should play and not change the game again.
      if (event.detail > 0) tab.blur();
    });
    tab.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
      event.preventDefault();
      choose(name === "jump" ? "samegame" : "jump");
      byId(`tab-${game}`).focus();
    });
  }
  solve.addEventListener("click", () => table().view.solve());
  stop.addEventListener("click", () => table().view.stop());
  byId("undo-replace").addEventListener("click", () => table().undoReplace());
  byId("tools").append(
    button("Recent games", () => showRecentGames(table()), { icon: "clock", kind: "icon" }),
    button("Light or dark", toggleTheme, { icon: "theme", kind: "icon" }),
    button("How to play", () => showHelp(game), { icon: "help", kind: "icon" }),
  );
  document.addEventListener("keydown", (event) => {
    const fields = "textarea, select, input:not([type=range], [type=checkbox]), dialog";
    const typing = event.target instanceof Element && event.target.closest(fields);
    if (typing || event.defaultPrevented || event.altKey) return;
    if (table().view.key(event)) event.preventDefault();
  });

  applyTheme();
  choose(game);

  return {
    game: () => game,
    puzzle: () => table().view.puzzle(),
    open(puzzle, message) {
      const target = table(puzzle.game);
      target.replace(message, () => target.view.open(puzzle));
      if (puzzle.game !== game) choose(puzzle.game);
    },
    notify(message) {
      const { state, solving } = table();
      const resting = state === "error" ? "idle" : state;
      table().report(solving ? "solving" : resting, message);
    },
    fail: (message) => table().report("error", message),
    onChange: (listener) => changes.addEventListener("change", listener),
    slots: { share: byId("share-slot"), paste: byId("paste-slot"), picture: byId("picture-slot") },
  };
}
