import { splitViewStep } from "./address.js";
import { Days, dateAt } from "./days.js";
import { migrate } from "./migration.js";
import { betterResult, boardKeyOf, GAMES, isRecord, uniqueId } from "./record.js";
import { SavedGames } from "./saved-games.js";
import { field } from "./store.js";

/** @import { Game, GameName, Opening, Place, Puzzle, ViewStep } from "../shell/contract.js" */
/** @import { Daily, GameRecord, Progress } from "./record.js" */

/**
 * What one entry of the browser's history shows. Being kept there, it survives a reload.
 * @typedef {object} Entry
 * @property {string} id
 * @property {Place} place
 * @property {boolean} [visit]
 * @property {string} [home] The user's own game, which "Back to my game" opens.
 * @property {ViewStep} [at]
 */

/**
 * @typedef {object} Surroundings
 * @property {Record<GameName, Game>} games
 * @property {import("./store.js").Store} device
 * @property {import("./store.js").Store} tab
 * @property {import("./address.js").Address} address
 * @property {(fragment: string) => Puzzle} readLink
 * @property {(record: GameRecord, at?: ViewStep) => void} show Throws if the record is damaged.
 * @property {() => void} onChange
 */

/** Owns which game is on show, its saving, the way back and the address. It needs no document. */
export class Library {
  /** @type {GameRecord | undefined} */
  #current;
  /** @type {Entry} */
  #entry = { id: "", place: "play" };
  /** The game of each kind that this tab last had as its own. @type {Record<string, unknown>} */
  #tabGames;
  #around;
  #lastSaveAt = 0;

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
    this.games = around.games;
    this.device = around.device;
    this.tab = around.tab;
    this.saved = new SavedGames(this.device, this.tab);
    this.days = new Days(this.device);
    this.#tabGames = Object.assign({}, this.tab.read("games"));
    migrate(this);
  }

  get current() {
    if (!this.#current) throw new Error("the library has not opened a game yet");
    return this.#current;
  }

  get place() {
    return this.#entry.place;
  }

  get hasWayBack() {
    return this.saved.get(this.#entry.home) !== undefined;
  }

  /** The newest first. */
  myGames() {
    return this.saved.all().filter(({ kept }) => kept);
  }

  /**
   * Shows what the address stands for: on loading, and after Back or Forward.
   * A bad link throws, with the user's own game on show.
   */
  followAddress() {
    const { state, fragment } = this.#around.address.read();
    const [entry, carried] = [/** @type {Entry | null} */ (state), field(state, "record")];
    const record = this.saved.get(entry?.id) ?? (isRecord(carried) && this.saved.put(carried));
    if (entry && record) {
      const { place, visit, home } = entry;
      const at = record.kept ? undefined : entry.at;
      if (this.#tryToShow(record, { place, visit, home, at }, "replaceState", fragment)) return;
    }
    try {
      if (fragment.length > 1) this.openLink(fragment, "replaceState");
    } finally {
      const isShown = field(this.#around.address.read().state, "id") === this.#entry.id;
      if (!this.#current) this.chooseKind(this.#lastKind(), "replaceState");
      else if (!isShown) this.#setEntry(this.#entry, "replaceState", "");
    }
  }

  /** @param {string} link @param {"pushState" | "replaceState"} [how] */
  openLink(link, how = "pushState") {
    const { fragment, at } = splitViewStep(link);
    const puzzle = this.#around.readLink(fragment);
    this.open({ puzzle, as: "visit", at }, how, link.slice(Math.max(0, link.indexOf("#"))));
  }

  /** @param {Opening} opening @param {"pushState" | "replaceState"} [how] */
  open(opening, how = "pushState", fragment = "") {
    const { as, at, place = as === "import" || at ? "analyse" : "play" } = opening;
    const home = this.#homeOnLeaving(as === "visit");
    const record = this.#recordFor(opening);
    this.#show(record, { place, visit: as === "visit", home, at }, how, fragment);
  }

  /** Resumes a daily puzzle, if it has been begun. @param {Daily} daily */
  resumeDaily({ series, date }) {
    const record = this.saved
      .all()
      .find(({ daily }) => daily?.series === series && daily.date === date);
    const entry = /** @type {const} */ ({ place: "play", home: this.#homeOnLeaving(false) });
    return record !== undefined && this.#tryToShow(record, entry, "pushState");
  }

  /** Opens one of the user's games. Throws if it is damaged. @param {string | undefined} id */
  select(id) {
    const record = this.saved.get(id);
    if (record) this.#show(record, { place: record.result ? "play" : this.place }, "pushState");
  }

  goBack() {
    this.select(this.#entry.home);
  }

  /** Makes the game on show the user's own, which ends the way back. */
  adopt() {
    this.#setEntry({ id: this.current.id, place: this.place });
    this.save({ played: true });
  }

  /** Opens the user's latest game of a kind. @param {GameName} game @param {"pushState" | "replaceState"} [how] */
  chooseKind(game, how = "pushState") {
    const entry = { place: this.place };
    const isShown = this.#ownGames(game).some((record) => this.#tryToShow(record, entry, how));
    if (!isShown) this.#show(this.#recordFor(this.games[game].first()), entry, how);
  }

  /** @param {Place} place */
  setPlace(place) {
    this.#setEntry({ ...this.#entry, place });
    this.#around.onChange();
  }

  /** @param {Progress} progress */
  save({ data = this.current.data, played, helped, result, targets }) {
    const [before, { visit }] = [this.current, this.#entry];
    const latest = this.saved.get(before.id) ?? before;
    helped ||= before.helped || latest.helped;
    result &&= { ...result, helped };
    const record = {
      ...before,
      data,
      helped,
      name: latest.name,
      result: betterResult(before.result, result),
      targets: before.targets ?? targets,
      kept: !before.transient && (before.kept || played || (helped && !visit)),
      savedAt: this.#now(),
    };
    if (record.daily) {
      const onTime = result?.over && record.daily.date === dateAt();
      this.days.add(record.daily, { helped, result, targets: record.targets, onTime });
    }
    if (helped && !latest.helped) this.saved.annotate(record.id, { helped });
    // Looking around in a game that another tab has taken further is not worth a copy of it.
    this.#current = !played && this.saved.isOutdated(record) ? record : this.saved.put(record);

    const { id, kept, game } = this.#current;
    if (kept) this.setTabGame(game, id);
    const home = result?.over && !visit ? undefined : this.#entry.home;
    if (id !== before.id || home !== this.#entry.home) this.#setEntry({ ...this.#entry, id, home });
    this.#around.onChange();
  }

  /** @param {string} id @param {string} name Empty for the game's usual name. */
  rename(id, name) {
    this.saved.annotate(id, { name });
    this.#around.onChange();
  }

  /** Deletes a game. @param {string} id @returns {() => void} Brings it back. */
  remove(id) {
    const record = this.saved.get(id);
    this.saved.remove(id);
    if (id === this.current.id) this.chooseKind(this.current.game, "replaceState");
    this.saveUnsaved();
    return () => {
      if (record) this.saved.put(record);
      this.#around.onChange();
    };
  }

  /** Tries again to store whatever found no room. */
  saveUnsaved() {
    for (const record of this.saved.unsaved) {
      if (record.id === this.current.id) this.save({ played: true });
      else this.saved.put(record);
    }
    this.#around.onChange();
  }

  /** Shows the newest state of the game, if another tab has played on. */
  catchUp() {
    const newest = this.saved.get(this.current.id);
    if (newest && newest.revision !== this.current.revision) this.followAddress();
  }

  /** What to put in the browser's history so that the game outlives a reload without storage. */
  stateWithGame() {
    return { ...this.#entry, record: this.current };
  }

  /** @param {GameName} game @param {string} id */
  setTabGame(game, id) {
    if (this.#tabGames[game] === id) return;
    this.#tabGames[game] = id;
    this.tab.write("games", this.#tabGames);
  }

  /** Later than any earlier save of this tab, so that its games keep their order. */
  #now() {
    this.#lastSaveAt = Math.max(Date.now(), this.#lastSaveAt + 1);
    return this.#lastSaveAt;
  }

  #lastKind() {
    const names = [this.tab.read("game"), this.device.read("setting.game"), GAMES[0]];
    return /** @type {GameName} */ (names.find((name) => GAMES.some((game) => game === name)));
  }

  /** This tab's own game of a kind, then the others by age. @param {GameName} kind */
  #ownGames(kind) {
    const own = this.saved.get(String(this.#tabGames[kind]));
    return [...(own ? [own] : []), ...this.myGames().filter(({ game }) => game === kind)];
  }

  /** The game that the way back should lead to from whatever is opened next. @param {boolean} toVisit */
  #homeOnLeaving(toVisit) {
    if (!this.#current) return (this.#ownGames(this.#lastKind())[0] ?? this.myGames()[0])?.id;
    const { id, kept, result } = this.#current;
    const { visit, home } = this.#entry;
    if (kept && !visit) return toVisit || !result?.over ? id : undefined;
    return home ?? (kept || (toVisit && !visit) ? id : undefined);
  }

  /** @param {Opening} opening @returns {GameRecord} */
  #recordFor({ puzzle, as, data, helped, resume, transient, daily }) {
    const boardKey = boardKeyOf(puzzle);
    const others = this.saved.all().filter((record) => record.boardKey === boardKey);
    if (resume && others[0]) return others[0];
    data ??= this.games[puzzle.game].create(puzzle);
    const kept = as === "import" && !transient;
    const twin =
      kept && others.find((other) => JSON.stringify(other.data) === JSON.stringify(data));
    if (twin) return { ...twin, kept, savedAt: this.#now() };
    const day = daily && this.days.get(daily);
    helped ??= puzzle.moves.length > 0 && !puzzle.challenge;
    helped ||= Boolean(day?.helped) || others.some((other) => other.helped);
    return {
      ...{ id: uniqueId(), revision: "", game: puzzle.game, boardKey, savedAt: this.#now() },
      ...{ kept, transient, data, helped, daily, result: day?.result, targets: day?.targets },
    };
  }

  /**
   * @param {GameRecord} record
   * @param {Omit<Entry, "id">} entry
   * @param {"pushState" | "replaceState"} how
   */
  #show(record, entry, how, fragment = "") {
    this.#around.show(record, entry.at);
    const isSameGame = record.id === this.#current?.id;
    const isStored = this.saved.get(record.id)?.savedAt === record.savedAt;
    this.#current = isStored ? record : this.saved.put(record);
    const { id, game } = this.#current;
    const home = entry.home === id ? undefined : entry.home;
    this.#setEntry({ ...entry, id, home }, isSameGame ? "replaceState" : how, fragment);
    if (!entry.visit) {
      this.setTabGame(game, id);
      this.tab.write("game", game);
      this.device.write("setting.game", game);
    }
    this.#around.onChange();
  }

  /**
   * @param {GameRecord} record
   * @param {Omit<Entry, "id">} entry
   * @param {"pushState" | "replaceState"} how
   * @returns {boolean} False if the record is damaged.
   */
  #tryToShow(record, entry, how, fragment = "") {
    try {
      this.#show(record, entry, how, fragment);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Entry} entry @param {"pushState" | "replaceState"} [how] */
  #setEntry(entry, how = "replaceState", fragment = this.#around.address.read().fragment) {
    this.#entry = entry;
    this.#around.address.write(how, entry, fragment);
  }
}
