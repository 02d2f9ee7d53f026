import { setting } from "../library/settings.js";

export const THEMES = /** @type {const} */ (["system", "light", "dark"]);

const choice = setting("theme", "system", THEMES);
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const changes = new EventTarget();
/** @type {Map<string, string>} */
const resolved = new Map();

/** Applies the stored choice, and follows the system's from then on. */
export function applyTheme() {
  const system = systemDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = choice.get() === "system" ? system : choice.get();
  systemDark.onchange = applyTheme;
  resolved.clear();
  changes.dispatchEvent(new Event("change"));
}

export const theme = {
  get: choice.get,
  /** @param {(typeof THEMES)[number]} name */
  set(name) {
    choice.set(name);
    applyTheme();
  },
};

/** @param {() => void} listener */
export function onThemeChange(listener) {
  changes.addEventListener("change", listener);
}

/** A colour of tokens.css as a canvas can use it. @param {string} token Such as "--accent". */
export function themeColour(token) {
  let colour = resolved.get(token);
  if (!colour) {
    const probe = document.body.appendChild(document.createElement("span"));
    probe.style.color = `var(${token})`;
    colour = getComputedStyle(probe).color;
    probe.remove();
    resolved.set(token, colour);
  }
  return colour;
}

/** Whether the system asks for things to change without moving. */
export function prefersReducedMotion() {
  return reducedMotion.matches;
}
