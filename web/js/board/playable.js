/** @import { Gesture } from "../types.js" */
/** @import { Board } from "./board.js" */

import { announce } from "../announcing.js";
import { BoardInput } from "./input.js";
import { BoardKeys } from "./keyboard.js";
import { usePointer } from "./pointer.js";
import { useSketching } from "./sketching.js";

/**
 * Lets a board that is away from any table be played on, by pointer and by keys.
 * @param {Board} board
 * @param {(gesture: Gesture | null) => void} onGesture
 */
export function makePlayable(board, onGesture) {
  board.grid.setAttribute("aria-labelledby", "board-heading");
  const input = new BoardInput(board, onGesture, announce);
  new BoardKeys(board, input, announce);
  usePointer(board, input);
  useSketching(board, input);
  return input;
}
