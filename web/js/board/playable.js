/** @import { Gesture } from "#api" */
/** @import { Board } from "./board.js" */

import { announce } from "../announcements.js";
import { enableDrawing } from "./drawing.js";
import { BoardInput } from "./input.js";
import { BoardKeys } from "./keyboard.js";
import { enablePointer } from "./pointer.js";

/**
 * Makes a board playable by pointer and by keyboard.
 * @param {Board} board
 * @param {(gesture: Gesture | null) => void} onGesture
 * @param {(answer: string) => void} [showAnswer] Shows what the keys that read the board have found.
 */
export function makePlayable(board, onGesture, showAnswer = announce) {
  board.grid.setAttribute("aria-labelledby", "board-heading");
  const input = new BoardInput(board, onGesture, announce);
  new BoardKeys(board, input, showAnswer);
  enablePointer(board, input);
  enableDrawing(board, input);
  return input;
}
