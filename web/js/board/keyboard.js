/** @import { Cell } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./input.js" */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Makes the board one stop in the tab order, with the arrow keys to move about in it.
 * @param {Board} board
 * @param {BoardInput} input
 */
export function useKeyboard(board, input) {
  const { width, height } = board.geometry;
  /** @type {Cell} */
  let cursor = board.geometry.cellAt({ x: width / 2, y: height / 2 }) ?? 0;
  board.cells.forEach((target, cell) => {
    target.tabIndex = cell === cursor ? 0 : -1;
    target.addEventListener("focus", () => {
      board.cells[cursor].tabIndex = -1;
      target.tabIndex = 0;
      cursor = cell;
      input.hover(cell);
    });
  });
  board.grid.addEventListener("focusout", () => input.hover(null));

  board.grid.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step && !event.altKey) {
      const { x, y } = board.geometry.spot(cursor);
      board.cells[board.geometry.cellAt({ x: x + step[0], y: y + step[1] }) ?? cursor].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      input.press(cursor, event);
    } else if (event.key === "Escape") {
      input.cancel();
    } else {
      return;
    }
    event.preventDefault();
  });
}
