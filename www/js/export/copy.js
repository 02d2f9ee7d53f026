import { t } from "../i18n/i18n.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const CONFIRMATION_MS = 1500;

/**
 * A button that copies, and shows a tick for a moment. Where the browser does not allow it, the
 * text is left selected for the keyboard.
 * @param {string} label
 * @param {() => string} text
 * @param {HTMLElement} source Shows the text.
 * @param {Parameters<typeof button>[2] & { onCopied?: () => void }} options
 */
export function copyButton(label, text, source, { onCopied, ...options } = {}) {
  const control = button(label, copy, { icon: "copy", ...options });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      if (source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement) {
        source.focus();
        source.select();
      } else getSelection()?.selectAllChildren(source);
      return announce(t("share.selected"));
    }
    control.firstChild?.replaceWith(icon("check"));
    setTimeout(() => control.firstChild?.replaceWith(icon("copy")), CONFIRMATION_MS);
    if (onCopied) onCopied();
    else announce(t("share.copied"));
  }
  return control;
}
