/** Stepping through a game's moves by buttons, keys and the mouse wheel. */

import { isTyping, latinKey } from "./dom.js";
import { say } from "./strings.js";
import { iconButton } from "./widgets.js";

/** @typedef {Record<"flip" | "start" | "back" | "forward" | "end", () => void>} Steps */

/** @type {Record<string, keyof Steps | undefined>} On the board only the brackets work: it uses the others. */
const KEYS = {
  ArrowLeft: "back",
  "[": "back",
  ArrowRight: "forward",
  "]": "forward",
  ArrowUp: "start",
  Home: "start",
  ArrowDown: "end",
  End: "end",
  f: "flip",
};
/** A touchpad sends many small wheel events, which must add up to about a wheel's notch. */
const NOTCH_PIXELS = 40;

/**
 * @param {HTMLElement} board
 * @param {Steps} steps
 */
export function enableNavigation(board, steps) {
  document.addEventListener("keydown", (event) => {
    const step = KEYS[latinKey(event)];
    if (!step || isTyping(event) || event.defaultPrevented) return;
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    event.preventDefault();
    steps[step]();
  });

  let scrolled = 0;
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    // With Ctrl the wheel zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    scrolled += event.deltaY;
    if (Math.abs(scrolled) < NOTCH_PIXELS) return;
    steps[scrolled < 0 ? "back" : "forward"]();
    scrolled = 0;
  };
  board.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * @param {Steps} steps
 * @param {{isAtStart: boolean, isAtEnd: boolean, isLive?: boolean}} position A live game highlights the way back.
 */
export function navigationButtons(steps, { isAtStart, isAtEnd, isLive = false }) {
  const disabled = { flip: false, start: isAtStart, back: isAtStart, forward: isAtEnd, end: isAtEnd };
  return /** @type {const} */ (["flip", "start", "back", "forward", "end"]).map((step) =>
    iconButton(say(`step-${step}`), step, {
      class: step === "end" && isLive && !isAtEnd ? "tool highlighted" : "tool",
      "data-step": step,
      disabled: disabled[step],
      onclick: steps[step],
    }),
  );
}

/**
 * Centres a move list on its current move, which is its one tab stop, and moves the focus there if the list
 * has it. Only the list scrolls: on a phone, scrolling the page would take the board out of view.
 * @param {HTMLElement} list
 */
export function revealCurrentMove(list) {
  const move = list.querySelector("button[tabindex='0']");
  if (!(move instanceof HTMLElement)) return;
  const isAtStart = !move.hasAttribute("aria-current");
  list.scrollTop = isAtStart ? 0 : move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
  if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
}
