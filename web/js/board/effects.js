/** @import { Effect, Gesture, MoveOption, Placement } from "#api" */

/**
 * The board after a move. Every piece is lifted before any is set down, since two may swap places.
 * @param {Placement} board
 * @param {Effect[]} effects
 * @returns {Placement}
 */
export function applyEffects(board, effects) {
  const next = [...board];
  for (const { from } of effects) if (from) next[from[0]] = null;
  for (const { to } of effects) if (to) next[to[0]] = to[1];
  return next;
}

/**
 * The board before a move.
 * @param {Placement} board
 * @param {Effect[]} effects
 * @returns {Placement}
 */
export function revertEffects(board, effects) {
  const reversed = effects.map(({ from, to }) => ({ from: to, to: from }));
  return applyEffects(board, reversed);
}

/**
 * The cells to mark for a move.
 * @param {MoveOption | undefined} move
 */
export function cellsOf(move) {
  return [move?.gestures[0].from, move?.gestures[0].to].filter((cell) => cell != null);
}

/**
 * The gestures that a board accepts, given the legal moves.
 * @param {MoveOption[]} options
 */
export function candidatesOf(options) {
  return options.flatMap(({ gestures, effects }) => gestures.map((gesture) => ({ ...gesture, effects })));
}

/**
 * The move that a gesture makes.
 * @param {MoveOption[]} options
 * @param {Gesture} made
 */
export function optionFor(options, made) {
  /** @param {Gesture} gesture */
  const isSame = ({ from, to, choice }) => from === made.from && to === made.to && choice === made.choice;
  return options.find(({ gestures }) => gestures.some(isSame));
}
