import init, { readPicture } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";

/** @param {Blob} file */
async function decode(file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the picture is too large for this device");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** @param {MessageEvent<{ module: WebAssembly.Module, file: Blob, hints: import("./reader.js").Hints }>} event */
self.onmessage = async ({ data: { module, file, hints } }) => {
  try {
    const [pixels] = await Promise.all([decode(file), init({ module_or_path: module })]);
    self.postMessage({ result: readPicture(pixels, hints) });
  } catch (error) {
    self.postMessage({ error: messageOf(error) });
  }
};
