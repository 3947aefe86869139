/** @import { Effect, Gesture, Table } from "../types.js" */

import { applied } from "../board/effects.js";

/** @typedef {[number | null, number, string | null]} PackedGesture */
/** @typedef {[string, string, PackedGesture[], [Effect["from"], Effect["to"]][]]} PackedOption */
/**
 * @typedef {Pick<Table, "version" | "position" | "turn" | "status" | "clock" | "can" | "plies">
 *   & {options: PackedOption[], premoves: PackedGesture[]}} Moved
 */

/**
 * The table after the moves that a socket tells of.
 * @param {Table} table
 * @param {Moved} moved
 * @returns {Table}
 */
export function afterMoves(table, moved) {
  return {
    ...table,
    ...moved,
    board_version: moved.version,
    moves: [...table.moves, ...moved.plies.map(({ id }) => id)],
    board: moved.plies.reduce((board, { effects }) => applied(board, effects), table.board),
    plies_kept: table.moves.length,
    options: moved.options.map(([id, notation, gestures, effects]) => ({
      id,
      notation,
      gestures: gestures.map(unpackGesture),
      effects: effects.map(([from, to]) => ({ from, to })),
    })),
    premoves: moved.premoves.map(unpackGesture),
  };
}

/**
 * @param {PackedGesture} packed
 * @returns {Gesture}
 */
function unpackGesture([from, to, choice]) {
  return { from: from ?? undefined, to, choice: choice ?? undefined };
}
