import { findAll, isTyping, latinKey } from "./dom.js";

/** @type {Record<string, string | undefined>} The board keeps all but the brackets for itself. */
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
/** A touchpad sends many small turns, which must add up to about a wheel's notch. */
const NOTCH_PIXELS = 40;

/**
 * Steps through the moves by buttons, keys, and the wheel over the board.
 * @param {HTMLElement} board
 * @param {Record<string, () => void>} steps What start, back, forward, end and flip do.
 */
export function useStepping(board, steps) {
  for (const button of findAll("[data-step]")) button.onclick = steps[button.dataset.step ?? ""];

  document.addEventListener("keydown", (event) => {
    const step = KEYS[latinKey(event)];
    if (!step || isTyping(event) || event.defaultPrevented) return;
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    event.preventDefault();
    steps[step]();
  });

  let turned = 0;
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    turned += event.deltaY;
    if (Math.abs(turned) < NOTCH_PIXELS) return;
    steps[turned < 0 ? "back" : "forward"]();
    turned = 0;
  };
  board.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * Greys out the buttons that lead nowhere.
 * @param {boolean} isAtStart
 * @param {boolean} isAtEnd
 */
export function markEnds(isAtStart, isAtEnd) {
  for (const button of findAll("[data-step=start], [data-step=back]"))
    button.ariaDisabled = String(isAtStart);
  for (const button of findAll("[data-step=forward], [data-step=end]")) button.ariaDisabled = String(isAtEnd);
}
