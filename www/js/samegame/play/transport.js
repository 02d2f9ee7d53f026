import { announce } from "../../ui/announce.js";
import { button, h } from "../../ui/dom.js";
import { createPlayback } from "../../ui/playback.js";
import { swatch } from "../tiles.js";
import { cellName, groupName } from "../words.js";

/**
 * The bar under the board. It plays the moves ahead, or follows along: for someone copying a
 * solution into another app, it shows the next group and waits.
 * @param {import("../session.js").Session} session
 * @param {import("../board/board.js").Board} board
 */
export function createTransport(session, board) {
  const playback = createPlayback({
    name: "playback",
    label: "Playback",
    onSeek: (place) => session.seek(place),
  });
  const follow = button("Follow along", () => setFollowing(true), {
    kind: "quiet",
    testid: "follow",
    title: "Show each move and wait, to copy it into another app",
  });
  playback.element.append(follow);

  const instruction = h("p", { "data-testid": "follow-step" });
  const back = button("Previous move", () => session.seek(session.place - 1), {
    icon: "back",
    kind: "icon",
  });
  const next = button("Next", () => session.seek(session.place + 1), {
    kind: "primary",
    testid: "follow-next",
  });
  const leave = button("Stop following", () => setFollowing(false), {
    icon: "close",
    kind: "icon",
  });
  const guide = h(
    "div",
    { class: "guide", role: "group", "aria-label": "Follow along", hidden: true },
    back,
    instruction,
    next,
    leave,
  );
  const element = h("div", { class: "transport" }, playback.element, guide);

  /** @param {boolean} following */
  function setFollowing(following) {
    const focused = element.contains(document.activeElement);
    playback.pause();
    guide.hidden = !following;
    playback.element.hidden = following;
    if (following) showNext();
    else board.mark(undefined);
    if (focused) (following ? next : board).focus();
  }

  function showNext() {
    const { next: step, place, entries, notes } = session;
    if (!step) return setFollowing(false);
    const count = `Move ${place + 1} of ${entries.length}`;
    instruction.replaceChildren(
      h("strong", {}, swatch(step.colour, notes.palette), groupName(step, notes.palette)),
      h("span", { class: "note" }, `${count}: ${cellName(step.cell)}`),
    );
    back.disabled = place === 0;
    board.mark(step.cell);
    announce(`${count}: ${groupName(step, notes.palette)}, ${cellName(step.cell)}.`);
  }

  session.subscribe(({ kind, own, departs }) => {
    if (own || (kind !== "move" && kind !== "notes")) playback.pause();
    playback.show(session.place, session.entries.length);
    follow.disabled = !session.next;
    // The bar appears when there is first something to play, and then stays.
    if (kind === "board" || session.next) element.classList.toggle("unused", !session.next);
    if (guide.hidden) return;
    if (kind === "board" || departs) setFollowing(false);
    else showNext();
  });

  return {
    element,
    pause: playback.pause,
    speed: () => (playback.isPlaying() ? Math.max(1, playback.speed()) : 1),
    play() {
      setFollowing(false);
      playback.play();
    },
    isPlaying: playback.isPlaying,
  };
}
