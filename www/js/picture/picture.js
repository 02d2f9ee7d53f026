/** Takes a screenshot of a SameGame from the user, and its board into the game. */

import { messageOf } from "../errors.js";
import { button, h } from "../ui/dom.js";
import { findBoard, openPicture } from "../engine/picture.js";
import { review } from "./review.js";

/**
 * @param {import("../contract.js").App} app
 * @returns {(file: Blob) => void} Takes a picture that was pasted, dropped or opened elsewhere.
 */
export function mountPicture(app) {
  let reading = new AbortController();
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  const chooser = h("input", {
    type: "file",
    accept: "image/*",
    hidden: true,
    "data-testid": "picture-input",
  });
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) take(file);
    chooser.value = "";
  };
  const choose = button("From a screenshot", () => chooser.click(), { icon: "image" });
  const byHand = button("Mark the board by hand", () => {}, {
    kind: "quiet",
    testid: "picture-by-hand",
  });
  byHand.hidden = true;
  app.slots.picture.append(h("div", { class: "picture-entry" }, choose, byHand, chooser));

  /** @param {import("./draft.js").Draft} draft */
  function play({ board, palette }) {
    const current = app.puzzle();
    const rules = current.game === "samegame" ? current.rules : "standard";
    byHand.hidden = true;
    app.open(
      { game: "samegame", board, rules, moves: [], palette },
      `Loaded a ${board.width}×${board.height} board from the screenshot.`,
    );
  }

  /** @param {Blob} file */
  async function take(file) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    dialog?.close();
    byHand.hidden = true;
    app.notify("Reading the picture…");
    /** @type {import("../engine/picture.js").Picture | undefined} */
    let picture;
    try {
      picture = await openPicture(file);
      dialog = review(picture, await findBoard(picture, {}, signal), play);
      app.notify("The picture was read.");
    } catch (error) {
      if (signal.aborted) return;
      app.fail(`Not read: ${messageOf(error)}.`);
      byHand.hidden = !picture;
      byHand.onclick = () => {
        dialog = picture && review(picture, undefined, play);
      };
    }
  }

  return take;
}
