/** @import { Gesture, Table, TableMessage } from "#api" */

import { applyEffects } from "../board/effects.js";

/** @typedef {Omit<Extract<TableMessage, {type: "moved"}>, "type">} Moved */

/**
 * The table after a `moved` message.
 * @param {Table} table
 * @param {Moved} moved
 * @returns {Table}
 */
export function applyMoved(table, moved) {
  return {
    ...table,
    ...moved,
    board_version: moved.version,
    moves: [...table.moves, ...moved.plies.map(({ id }) => id)],
    board: moved.plies.reduce((board, { effects }) => applyEffects(board, effects), table.board),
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
 * @param {Moved["premoves"][number]} packed
 * @returns {Gesture}
 */
function unpackGesture([from, to, choice]) {
  return { from: from ?? undefined, to, choice: choice ?? undefined };
}
