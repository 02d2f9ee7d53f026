import { t } from "../i18n/i18n.js";
import { setting } from "../library/settings.js";
import { clamp } from "../numbers.js";
import { button, h, select } from "./dom.js";
import { icon } from "./icons.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

/**
 * Play, pause, step, scrub and speed for a sequence of steps. The owner keeps the place: the
 * control asks for one through `onSeek`, and is told the outcome through `show`.
 * @param {object} options
 * @param {string} options.name Names the stored speed and the test handles, `name-play` and so on.
 * @param {string} options.label
 * @param {(place: number) => void} options.onSeek
 * @param {number} [options.stepMs] The time of a step at normal speed.
 */
export function createPlayback({ name, label, onSeek, stepMs = 700 }) {
  const speed = setting(`${name}.speed`, 1, SPEEDS);
  let place = 0;
  let length = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {"first" | "back" | "forward" | "last"} glyph @param {() => number} target */
  const stepper = (glyph, target) =>
    button(t(`playback.${glyph}`), () => seek(target()), {
      icon: glyph,
      kind: "icon",
      testid: `${name}-${glyph}`,
    });
  const first = stepper("first", () => 0);
  const back = stepper("back", () => place - 1);
  const forward = stepper("forward", () => place + 1);
  const last = stepper("last", () => length);
  const toggle = button(t("playback.play"), () => (timer ? pause() : play()), {
    icon: "play",
    kind: "icon",
    testid: `${name}-play`,
  });
  toggle.classList.add("primary");
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("playback.place"),
    "data-testid": `${name}-scrub`,
    oninput: () => seek(slider.valueAsNumber),
  });
  const count = h("span", { class: "playback-count" });
  const speeds = select(
    SPEEDS.map((factor) => /** @type {const} */ ([factor, `${factor}×`])),
    speed,
    { "aria-label": t("playback.speed"), "data-testid": `${name}-speed` },
  );
  const element = h(
    "div",
    { class: "playback", role: "group", "aria-label": label },
    h("div", { class: "playback-buttons" }, first, back, toggle, forward, last),
    h("div", { class: "playback-track" }, slider, count, speeds),
  );

  /** @param {number} target */
  function seek(target) {
    pause();
    onSeek(clamp(target, 0, length));
  }

  /** @param {number | undefined} delay Until the next step; undefined pauses. */
  function schedule(delay) {
    clearTimeout(timer);
    timer = delay === undefined ? undefined : setTimeout(advance, delay);
    const text = t(timer ? "playback.pause" : "playback.play");
    if (toggle.title === text) return;
    toggle.title = text;
    toggle.setAttribute("aria-label", text);
    toggle.replaceChildren(icon(timer ? "pause" : "play"));
  }

  function advance() {
    if (place < length) onSeek(place + 1);
    if (timer) schedule(place < length ? stepMs / speed.get() : undefined);
  }

  function play() {
    if (place >= length) onSeek(0);
    schedule(stepMs / speed.get() / 2);
  }

  function pause() {
    schedule(undefined);
  }

  /** @param {number} newPlace @param {number} newLength */
  function show(newPlace, newLength) {
    [place, length] = [newPlace, newLength];
    slider.max = String(length);
    slider.value = String(place);
    slider.style.setProperty("--filled", `${length && (100 * place) / length}%`);
    count.textContent = `${place} / ${length}`;
    first.disabled = back.disabled = place === 0;
    last.disabled = forward.disabled = place === length;
    toggle.disabled = slider.disabled = length === 0;
  }

  show(0, 0);
  return {
    element,
    show,
    play,
    pause,
    /** For a key. Unlike the button, it does not start again from the end. */
    toggle: () => (timer || place >= length ? pause() : play()),
    isPlaying: () => timer !== undefined,
    speed: speed.get,
  };
}
