/** @import { Session } from "./session.js" */

import { findAll, isTyping } from "../dom.js";
import { announcePlace } from "./announcer.js";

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
 * @param {Session} session
 * @param {HTMLElement} board
 * @param {() => void} flip
 */
export function useStepping(session, board, flip) {
  /** @param {number} plies */
  const show = (plies) => {
    session.browse(plies);
    announcePlace(session);
  };
  /** @type {Record<string, () => void>} */
  const steps = {
    flip,
    start: () => show(0),
    back: () => show(session.shownPlies - 1),
    forward: () => show(session.shownPlies + 1),
    end: () => show(session.plies.length),
  };
  for (const button of findAll("[data-step]")) button.onclick = steps[button.dataset.step ?? ""];

  document.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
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
