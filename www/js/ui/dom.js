import { t } from "../i18n/i18n.js";
import { icon } from "./icons.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

/**
 * Makes an element. A function is a listener (`onclick`); false and undefined are left out.
 * Strings among the children are always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {{ icon?: import("./icons.js").IconName, kind?: "primary" | "quiet" | "icon", testid?: string, title?: string, key?: string }} [options]
 *   A button of kind "icon" shows only its icon. `key` is its shortcut.
 */
export function button(label, onclick, { icon: name, kind, testid, title, key } = {}) {
  const bare = kind === "icon";
  const attributes = {
    type: "button",
    class: kind ? `button ${kind}` : "button",
    "aria-label": bare && label,
    "aria-keyshortcuts": key,
    title: key ? t("ui.withKey", { action: label, key }) : (title ?? (bare && label)),
    "data-testid": testid,
    onclick,
  };
  return h("button", attributes, name && icon(name), !bare && h("span", {}, label));
}

/**
 * A drop-down list that shows and changes a value, such as a setting.
 * @template {string | number} T
 * @param {readonly (readonly [T, string])[]} options Each value with its name.
 * @param {{ get: () => T, set: (value: T) => void }} value
 * @param {Attributes} [attributes]
 */
export function select(options, value, attributes = {}) {
  const items = options.map(([key, name]) =>
    h("option", { value: key, selected: key === value.get() }, name),
  );
  const element = h("select", attributes, ...items);
  element.addEventListener("change", () => {
    const chosen = options[element.selectedIndex];
    if (chosen) value.set(chosen[0]);
  });
  return element;
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * A titled box for the side column.
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, h("h2", {}, title), ...children);
}

/** An element of index.html. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * A figure under its name.
 * @param {string} label
 * @param {string} testid
 */
export function stat(label, testid) {
  const [name, value] = [h("span", {}, label), h("strong", { "data-testid": testid })];
  return { element: h("div", { class: "stat" }, name, value), name, value };
}
