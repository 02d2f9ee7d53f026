import { announce } from "../ui/announce.js";
import { button } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const CONFIRMATION_MS = 1500;

/** Puts text on the clipboard. False where the browser does not allow it. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Shows a tick in place of a button's icon, for a moment. @param {HTMLElement} control */
export function confirmOn(control) {
  const usual = control.querySelector(".glyph:not(.copied)");
  if (!usual) return;
  const tick = icon("check");
  tick.classList.add("copied");
  usual.replaceWith(tick);
  setTimeout(() => tick.replaceWith(usual), CONFIRMATION_MS);
}

/**
 * A button that copies a field, and leaves it selected for the keyboard if it may not.
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function copyButton(label, field) {
  const control = button(label, copy, { icon: "copy", kind: "primary" });
  async function copy() {
    if (await copyText(field.value)) {
      confirmOn(control);
      announce("Copied.");
    } else {
      field.focus();
      field.select();
      announce("Selected. Copy it with the keyboard or the menu.");
    }
  }
  return control;
}
