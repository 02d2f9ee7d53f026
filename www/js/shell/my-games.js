import { language, t } from "../i18n/i18n.js";
import { restoreBackup, writeBackup } from "../library/backup.js";
import { dateAt } from "../library/days.js";
import { medalOf } from "../library/record.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { medal } from "../ui/medals.js";
import { nameOf } from "./words.js";

/** @import { Library } from "../library/library.js" */
/** @import { GameRecord } from "../library/record.js" */

/** Drawing hundreds of boards at once would stall the page. */
const PAGE = 30;
const LONGEST_NAME = 80;
/** Several times what a browser stores for one site. */
const LARGEST_BACKUP = 64 * 2 ** 20;

/** Lists the user's games, to open, rename, delete or back up. @param {Library} library */
export function showMyGames(library) {
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const list = h("ul", { class: "game-list", "data-testid": "game-list" });
  const message = h("p", { class: "note", role: "status", "data-testid": "games-message" });
  const more = button(t("games.more"), () => fill(list.childElementCount + PAGE));
  const file = h("input", {
    type: "file",
    hidden: true,
    "data-testid": "backup-file",
    onchange: restore,
  });

  function fill(length = PAGE) {
    const records = library.myGames();
    list.replaceChildren(...records.slice(0, length).map(row));
    more.hidden = records.length <= length;
    const isFull = library.saved.unsaved.length > 0;
    message.textContent = isFull ? t("games.full") : t("games.count", { count: records.length });
  }

  /** @param {GameRecord} record @returns {{ name: string, result?: string, picture?: Element }} */
  function describe(record) {
    const game = library.games[record.game];
    try {
      return {
        ...game.describe(record),
        name: nameOf(library, record),
        picture: game.thumbnail(record),
      };
    } catch {
      return { name: t("games.damagedName") };
    }
  }

  /** @param {GameRecord} record */
  function row(record) {
    const { name, result = t("games.unplayed"), picture } = describe(record);
    const won = medalOf(record);
    const opener = h(
      "button",
      {
        type: "button",
        class: "choice",
        "aria-current": String(record.id === library.current.id),
        onclick: () => open(record),
      },
      h("span", { class: "miniature", "aria-hidden": "true" }, picture),
      h("strong", {}, name),
      h(
        "span",
        { class: "note" },
        record.result?.helped ? t("games.helped", { result }) : result,
        " ",
        won && medal(won),
      ),
      h("span", { class: "note" }, when.format(record.savedAt)),
    );
    const item = h(
      "li",
      {},
      opener,
      button(t("games.rename", { name }), () => rename(item, record, name), {
        icon: "edit",
        kind: "icon",
        testid: "rename",
      }),
      button(t("games.delete", { name }), () => remove(item, record, name), {
        icon: "trash",
        kind: "icon",
        testid: "delete",
      }),
    );
    return item;
  }

  /** @param {GameRecord} record */
  function open({ id }) {
    try {
      library.select(id);
      dialog.close();
    } catch {
      message.textContent = t("games.damaged");
      message.scrollIntoView({ block: "nearest" });
    }
  }

  /** Puts a game's row back as the library now has it. @param {HTMLElement} item @param {GameRecord} record */
  function renew(item, record) {
    const renewed = row(library.saved.get(record.id) ?? record);
    item.replaceWith(renewed);
    renewed.querySelector("button")?.focus();
  }

  /** @param {HTMLElement} item @param {GameRecord} record @param {string} name */
  function rename(item, record, name) {
    const input = h("input", {
      value: name,
      maxlength: LONGEST_NAME,
      "aria-label": t("games.name"),
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      library.rename(record.id, input.value.trim());
      renew(item, record);
    };
    item.replaceChildren(
      h("form", { onsubmit }, input, h("button", { class: "button primary" }, t("games.save"))),
    );
    input.focus();
    input.select();
  }

  /** @param {HTMLElement} item @param {GameRecord} record @param {string} name */
  function remove(item, record, name) {
    const bringBack = library.remove(record.id);
    const onUndo = () => {
      bringBack();
      renew(item, record);
    };
    const undo = button(t("ui.undo"), onUndo, { icon: "undo", testid: "undo-delete" });
    item.replaceChildren(h("p", { class: "note deleted" }, t("games.deleted", { name })), undo);
    undo.focus();
  }

  function backUp() {
    download(
      `gridfall-${dateAt()}.json`,
      new Blob([writeBackup(library)], { type: "application/json" }),
    );
  }

  async function restore() {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const outcome = chosen.size <= LARGEST_BACKUP && restoreBackup(library, await chosen.text());
    file.value = "";
    library.saveUnsaved();
    fill();
    if (!outcome) message.textContent = t("games.notBackup", { name: chosen.name });
    else if (library.saved.unsaved.length === 0)
      message.textContent = t(outcome.damaged ? "games.restoredPart" : "games.restored", outcome);
  }

  fill();
  const dialog = openDialog(t("games.title"), [
    h(
      "div",
      { class: "halves" },
      button(t("games.backUp"), backUp, { icon: "download", testid: "back-up" }),
      button(t("games.restore"), () => file.click(), { icon: "file" }),
    ),
    message,
    list,
    more,
    file,
  ]);
}
