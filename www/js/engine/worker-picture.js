/** Decodes and reads a picture, in a worker. */

import { isCutJpeg, readPicture } from "../../pkg/gridfall.js";

/** @param {Blob} file @param {import("../../pkg/gridfall.js").PictureHints} hints */
export async function readPictureFile(file, hints) {
  if (isCutJpeg(new Uint8Array(await file.arrayBuffer()))) throw new Error("it is cut short");
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the picture is too large for this device");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return readPicture(context.getImageData(0, 0, width, height), hints);
}
