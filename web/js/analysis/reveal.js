import { find } from "../dom.js";

/**
 * A click handler that changes the board and brings it into view. On a phone, the review's buttons may be
 * a screen below the board.
 * @param {() => unknown} change
 */
export function revealingBoard(change) {
  return () => {
    change();
    find("ply-board", HTMLElement).scrollIntoView({ block: "nearest" });
  };
}
