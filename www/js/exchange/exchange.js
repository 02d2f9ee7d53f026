import { watchIntake } from "./intake.js";
import { createPasteBox } from "./paste-box.js";
import { followLinks } from "./routing.js";
import { createShareButtons } from "./share.js";

/**
 * Adds the ways to bring a board in and out: paste, files, painting, export and links.
 * @param {import("../contract.js").App} app
 * @param {{ onPicture?: (file: File) => void }} [hooks] Takes the files that are pictures.
 */
export function mountExchange(app, { onPicture } = {}) {
  /** @param {File} file */
  function onFile(file) {
    if (onPicture && file.type.startsWith("image/")) onPicture(file);
    else box.openFile(file);
  }

  const box = createPasteBox(app, onFile);
  app.slots.paste.append(box.element);
  app.slots.share.append(...createShareButtons(app));
  watchIntake({ onText: box.paste, onFile });
  followLinks(app);
}
