import { swatch } from "../samegame/tiles.js";
import { pressOne } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { EMPTY } from "./draft.js";

/** A choice of what a corrected cell becomes. */
export function createBrushes() {
  const element = h("div", {
    class: "picture-brushes",
    role: "group",
    "aria-label": "Correct with",
  });
  let chosen = 0;

  /** @param {number} colour @param {string[]} [palette] */
  function brush(colour, palette) {
    const attributes = {
      type: "button",
      class: "button",
      "aria-label": colour !== EMPTY && `Colour ${colour + 1}`,
    };
    return h("button", attributes, colour === EMPTY ? "Empty" : swatch(colour, palette));
  }

  return {
    element,
    chosen: () => chosen,
    /** @param {import("./draft.js").Draft} [draft] */
    show(draft) {
      const colours = draft ? [...Array(draft.colours).keys(), EMPTY] : [];
      if (!colours.includes(chosen)) chosen = 0;
      const brushes = colours.map((colour) => brush(colour, draft?.palette));
      pressOne(
        brushes,
        (index) => {
          chosen = colours[index];
        },
        colours.indexOf(chosen),
      );
      element.replaceChildren(...brushes);
    },
  };
}
