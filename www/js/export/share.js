/** The popup that gives the game on show as a link, text, a picture or a frame for another page. */

import { writeLink, writePuzzle } from "../../pkg/gridfall.js";
import { language, t } from "../i18n/i18n.js";
import { errorText } from "../import/words.js";
import { withViewStep } from "../library/address.js";
import { nearestColours } from "../samegame/colours.js";
import { choice, pressOne, segmented } from "../ui/choices.js";
import { closePopup, openPopup } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { download, downloadPicture } from "../ui/download.js";
import { copyButton } from "./copy.js";

/** @import { App, Puzzle, Sharing, ViewStep } from "../shell/contract.js" */

/** Chat apps cut a message at this many characters. */
const CHAT_LIMIT = 2000;
/** A text area cannot show more than this without freezing the page. */
const MOST_SHOWN = 200_000;
const FORMS = /** @type {const} */ (["text", "json", "emoji", "tatham", "moves"]);

/** Links and emoji have no palette, so a picture's blue must become the usual blue. @param {Puzzle} puzzle @returns {Puzzle} */
function inUsualColours(puzzle) {
  if (puzzle.game === "jump" || !puzzle.palette) return puzzle;
  const nearest = nearestColours(puzzle.palette);
  const cells = puzzle.board.cells.map((colour) => nearest[colour] ?? colour);
  return { ...puzzle, board: { ...puzzle.board, cells } };
}

/** @param {Puzzle} puzzle @param {ViewStep} [at] @param {string} [query] */
function linkTo(puzzle, at, query = "") {
  const fragment = withViewStep(writeLink(inUsualColours(puzzle)), at);
  return location.origin + location.pathname + query + fragment;
}

/** A field for text to copy, over a note that gives way to any reason why there is none. @param {HTMLInputElement | HTMLTextAreaElement} field */
function createOutput(field) {
  const note = h("p", { role: "status", "data-testid": "share-note" });
  let text = "";
  field.addEventListener("focus", () => field.select());
  return {
    parts: [field, note],
    text: () => text,
    /** @param {() => string} write @param {(text: string) => string} remark @param {HTMLButtonElement[]} buttons */
    show(write, remark, buttons) {
      try {
        text = write();
        [note.className, note.textContent] = ["note", remark(text)];
      } catch (error) {
        text = "";
        [note.className, note.textContent] = ["notice bad", errorText(error)];
      }
      field.value = text.length > MOST_SHOWN ? "" : text;
      for (const control of buttons) control.disabled = !text;
    },
  };
}

/** @param {Sharing} sharing @param {App} app */
function linkPane({ puzzle, own, solution, at }, app) {
  const offers = /** @type {const} */ ([
    ["position", puzzle, at],
    ["puzzle", { ...puzzle, moves: [], place: 0, challenge: false }],
    ["challenge", own && { ...own, place: 0, challenge: true }],
    ["solution", solution && { ...solution, place: 0 }],
  ]);
  const field = h("input", {
    readonly: true,
    "aria-label": t("share.link"),
    "data-testid": "share-link",
  });
  const output = createOutput(field);
  /** @param {string} link */
  const warning = ({ length }) =>
    length > CHAT_LIMIT ? t("share.tooLong", { length, most: CHAT_LIMIT }) : "";
  const copy = copyButton(t("share.copyLink"), output.text, field, {
    kind: "primary",
    testid: "copy-link",
    onCopied() {
      closePopup();
      app.notify(`${t("share.linkCopied")} ${warning(output.text())}`.trim());
    },
  });
  /** @param {number} index */
  function show(index) {
    const [, shared, step] = offers[index];
    output.show(() => linkTo(/** @type {Puzzle} */ (shared), step), warning, [copy]);
  }
  const choices = offers.map(([name, shared]) =>
    choice(t(`share.${name}`), shared ? t(`share.${name}.note`) : t("share.playFirst"), {
      disabled: !shared,
    }),
  );
  pressOne(choices, show);
  show(0);
  return [
    h("div", { class: "halves" }, ...choices),
    ...output.parts,
    h("div", { class: "dialog-foot" }, copy),
  ];
}

/** @param {Sharing} sharing */
function textPane({ puzzle }) {
  const area = h("textarea", {
    rows: 8,
    readonly: true,
    "aria-label": t("share.text"),
    "data-testid": "export-text",
  });
  const output = createOutput(area);
  let name = "";
  const copy = copyButton(t("share.copy"), output.text, area, { kind: "primary" });
  const save = button(t("share.download"), () => download(name, new Blob([`${output.text()}\n`])), {
    icon: "download",
  });
  /** @param {(typeof FORMS)[number]} form */
  function show(form) {
    name = `${puzzle.game}-${form === "moves" ? form : "board"}.${form === "json" ? form : "txt"}`;
    area.wrap = form === "moves" || form === "tatham" ? "soft" : "off";
    output.show(
      () => writePuzzle(form === "emoji" ? inUsualColours(puzzle) : puzzle, form),
      ({ length }) =>
        t(
          !length
            ? "share.playFirst"
            : length > MOST_SHOWN
              ? "share.tooLarge"
              : `share.form.${form}.note`,
        ),
      [copy, save],
    );
  }
  const forms = FORMS.filter((form) => form !== "tatham" || puzzle.game === "samegame");
  const buttons = forms.map((form) =>
    button(t(`share.form.${form}`), () => {}, { testid: `form-${form}` }),
  );
  pressOne(buttons, (index) => show(forms[index]));
  show("text");
  return [
    h("div", { class: "offers" }, ...buttons),
    ...output.parts,
    h("div", { class: "dialog-foot" }, save, copy),
  ];
}

/** @param {Sharing} _ @param {App} app */
function picturePane(_, app) {
  const canvas = app.view().picture();
  canvas.className = "share-picture";
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", t("share.picture.label"));
  const save = () => downloadPicture(`gridfall-${app.game()}.png`, canvas);
  const options = /** @type {const} */ ({
    icon: "download",
    kind: "primary",
    testid: "download-picture",
  });
  return [
    canvas,
    h("div", { class: "dialog-foot" }, button(t("share.picture.download"), save, options)),
  ];
}

/** @param {Sharing} sharing */
function embedPane({ puzzle, at }) {
  const area = h("textarea", {
    rows: 5,
    readonly: true,
    "aria-label": t("share.embed"),
    "data-testid": "embed-code",
  });
  const output = createOutput(area);
  const copy = copyButton(t("share.copy"), output.text, area, { kind: "primary" });
  function snippet() {
    const source = linkTo(puzzle, at, `?embed&lang=${language}`).replaceAll("&", "&amp;");
    return `<iframe src="${source}" title="Gridfall" width="480" height="560" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;
  }
  output.show(snippet, () => t("share.embed.note"), [copy]);
  return [...output.parts, h("div", { class: "dialog-foot" }, copy)];
}

/** @param {App} app */
export function showShare(app) {
  const sharing = app.view().sharing();
  const panes = { link: linkPane, text: textPane, picture: picturePane, embed: embedPane };
  const names = /** @type {(keyof typeof panes)[]} */ (Object.keys(panes));
  const pane = h("div", { class: "stack" });
  const tabs = segmented(
    t("share.title"),
    names.map((name) => [name, t(`share.${name}`)]),
    "share-as",
    show,
  );
  /** @param {keyof typeof panes} name */
  function show(name) {
    tabs.show(name);
    pane.replaceChildren(...panes[name](sharing, app));
  }
  show("link");
  openPopup(t("share.title"), [tabs.element, pane]);
}
