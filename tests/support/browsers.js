import { existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const [chromium, firefox] = JSON.parse(readFileSync(new URL("browsers.json", import.meta.url)));

function find({ setting, programs, debianPackage }) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = programs.flatMap((name) => folders.map((folder) => resolve(folder, name)));
  const path = process.env[setting] || candidates.find(existsSync);
  if (!path) throw new Error(`Install ${debianPackage}, or set ${setting} to its path.`);
  return path;
}

/** Playwright's launch options for the installed Chromium. */
export const chromiumOptions = () => ({ executablePath: find(chromium), args: ["--disable-quic"] });

export const firefoxPath = () => find(firefox);
