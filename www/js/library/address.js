/** The address bar and the browser's history. */

import { embedded } from "./store.js";

/** @import { ViewStep } from "../shell/contract.js" */

/** A link's fragment that opens a view at a step. @param {string} fragment @param {ViewStep} [at] */
export function withViewStep(fragment, at) {
  return [fragment, at?.view, at?.step].filter((part) => part !== undefined).join("/");
}

/** @param {string} link @returns {{ fragment: string, at?: ViewStep }} */
export function splitViewStep(link) {
  const [fragment, view, step] = link.slice(Math.max(0, link.indexOf("#"))).split("/");
  const [name, number] = [view?.match(/^[a-z-]+/)?.[0], Number.parseInt(step, 10)];
  if (!name) return { fragment };
  return { fragment, at: { view: name, step: number >= 0 ? number : undefined } };
}

export const browserAddress = {
  /** @returns {{ state: unknown, fragment: string }} */
  read: () => ({ state: history.state, fragment: location.hash }),
  /**
   * @param {"pushState" | "replaceState"} how
   * @param {unknown} state
   * @param {string} fragment
   */
  write(how, state, fragment) {
    // A frame's history is that of the page around it.
    if (embedded) return;
    try {
      history[how](state, "", location.pathname + location.search + fragment);
    } catch {
      // Safari refuses after a hundred changes in half a minute. The games are saved all the same.
    }
  },
};

/** @typedef {typeof browserAddress} Address */
