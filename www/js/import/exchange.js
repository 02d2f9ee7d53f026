/** Joins the ways in (paste, file, screenshot, drawing) and the way out. */

import { editBoard } from "../editor/editor.js";
import { openPicture } from "../engine/picture.js";
import { showShare } from "../export/share.js";
import { t } from "../i18n/i18n.js";
import { isTooLarge } from "../jump/saved.js";
import { takeSharedPicture } from "../offline.js";
import { closePopup } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { watchIntake } from "./intake.js";
import { createPasteBox } from "./paste-box.js";
import { createReview } from "./screenshot.js";
import { loadedText, pictureProblem } from "./words.js";

/** @import { App, Exchange } from "../shell/contract.js" */

/** A hidden file input, as a function that asks for a file. @param {string} testid @param {string} accept @param {(file: File) => void} usual */
function createPicker(testid, accept, usual) {
  let take = usual;
  const input = h("input", { type: "file", accept, hidden: true, "data-testid": testid });
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
  document.body.append(input);
  return (onFile = usual) => {
    take = onFile;
    input.click();
  };
}

/** @param {App} app @returns {Exchange} */
export function createExchange(app) {
  /** The screenshot that was last checked, until it is used. @type {ReturnType<typeof createReview> | undefined} */
  let review;
  let latestPicture = 0;

  const pickFile = createPicker("board-file", "", takeFile);
  const pickPicture = createPicker("picture-input", "image/*", takePicture);
  const resume = button(
    t("import.resume"),
    leaving(() => review?.show()),
    { kind: "quiet" },
  );
  resume.hidden = true;
  const box = createPasteBox(app, [
    button(t("import.file"), () => pickFile(), { icon: "file", testid: "open-file" }),
    button(t("import.screenshot"), () => pickPicture(), { icon: "image", testid: "screenshot" }),
    button(t("import.draw"), leaving(draw), { icon: "edit", testid: "draw" }),
    resume,
  ]);

  /** @param {() => void} action */
  function leaving(action) {
    return () => {
      closePopup();
      action();
    };
  }

  function draw() {
    const { puzzle } = app.view().sharing();
    if (puzzle.game === "jump" && isTooLarge(puzzle.board)) app.fail(t("editor.tooLarge"));
    else editBoard(puzzle, app.open);
  }

  /** @param {File} file */
  function takeFile(file) {
    if (file.type.startsWith("image/")) takePicture(file);
    else box.takeFile(file);
  }

  /** @param {File} file @param {() => void} [onLoad] If given, the picture goes on with the game on show. */
  async function takePicture(file, onLoad) {
    const number = ++latestPicture;
    const current = app.view().sharing().puzzle;
    const rules = onLoad && current.game === "samegame" ? current.rules : undefined;
    closePopup();
    app.notify(t("picture.reading"));
    try {
      const next = createReview(await openPicture(file), rules, (puzzle) => {
        resume.hidden = true;
        review = undefined;
        app.open({ puzzle, as: "import", message: loadedText(puzzle) });
        onLoad?.();
      });
      const problem = await next.read();
      if (number !== latestPicture) return;
      // Without a fact it could not be decoded, and marking the board by hand would not help.
      if (problem && !Object(problem).fact) throw problem;
      if (problem) app.fail(pictureProblem(problem));
      else app.notify("");
      review = next;
      resume.hidden = false;
      review.show();
    } catch (error) {
      app.fail(pictureProblem(error));
    }
  }

  watchIntake({ onText: box.takeText, onFile: takeFile });
  takeSharedPicture().then((file) => file && takePicture(file));
  return {
    showImport: box.show,
    showShare: () => showShare(app),
    importPicture: (onLoad) => pickPicture((file) => takePicture(file, onLoad)),
  };
}
