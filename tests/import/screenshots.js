/** Pictures of boards in another app's style, drawn by the browser. */

export const PALETTE = { A: "#d81b60", B: "#00897b", C: "#fb8c00", D: "#3949ab" };

/** A file for `setInputFiles`: round tiles in a window on a desktop. */
export async function drawScreenshot(page, rows, options = {}) {
  const { width = 900, height = 600, pitch = 36, type = "image/png" } = options;
  const address = await page.evaluate(
    ({ rows, palette, width, height, pitch, type }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      const fill = (style, ...box) => {
        context.fillStyle = style;
        context.fillRect(...box);
      };
      const [across, down] = [rows[0].length * pitch, rows.length * pitch];
      fill("#56707a", 0, 0, width, height);
      context.translate(4 * pitch, 3 * pitch);
      fill("#ddd", -pitch, -2 * pitch, across + 2 * pitch, pitch);
      fill("#15151a", -pitch, -pitch, across + 2 * pitch, down + 2 * pitch);
      context.font = `${pitch / 2}px sans-serif`;
      context.fillText("Game   View   Help", 0, -1.3 * pitch);
      for (const [y, row] of rows.entries()) {
        for (const [x, tile] of [...row].entries()) {
          if (tile === ".") continue;
          context.beginPath();
          context.arc((x + 0.5) * pitch, (y + 0.5) * pitch, 0.45 * pitch, 0, 2 * Math.PI);
          context.fillStyle = palette[tile];
          context.fill();
        }
      }
      return canvas.toDataURL(type, 0.6);
    },
    { rows, palette: PALETTE, width, height, pitch, type },
  );
  return { name: "shot", mimeType: type, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Rows with their colours renamed in order of appearance, so that readings can be compared. */
export function renamed(rows) {
  const names = [...new Set(rows.join("").replaceAll(".", ""))];
  return rows.map((row) =>
    row.replace(/[^.]/g, (tile) => String.fromCharCode(65 + names.indexOf(tile))),
  );
}
