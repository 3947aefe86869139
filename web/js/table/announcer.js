/** Announces the changes at a table to a screen reader. */

/** @import { Table } from "#api" */
/** @import { TableClient } from "./client.js" */

import { announce, describePly, withNumber } from "../announcements.js";
import { SIDES } from "../sides.js";
import { say } from "../strings.js";

/**
 * Each side's count, or the lead in material; nothing where the game has neither.
 * @param {TableClient} client
 */
export function describeScore({ table, scene }) {
  const scores = SIDES.flatMap((side) => {
    const { count, lead } = scene.tally[side];
    const figure = count ?? (lead && `+${lead}`);
    return figure == null ? [] : [`${table.seats[side].side_name} ${figure}`];
  });
  return scores.join(say("list-separator"));
}

/**
 * Says which position is shown, after a step through the moves.
 * @param {TableClient} client
 */
export function announcePosition({ table, plies, shownPlies }) {
  const ply = plies[shownPlies - 1];
  announce(ply ? withNumber(ply, describePly(table, ply)) : say("first-position"));
}

/**
 * @param {TableClient} client
 * @param {Table} before
 */
export function announceChanges(client, before) {
  const { table, plies, scene } = client;
  const wentBack = before.moves.some((move, index) => table.moves[index] !== move);
  const last = plies.at(-1);
  if (wentBack)
    announce(last ? say("announce-back", { move: describePly(table, last) }) : say("announce-start"));
  else for (const ply of plies.slice(before.moves.length)) announce(describePly(table, ply));
  const isCounted = scene.tally.first.count != null && client.cursor === null;
  if (isCounted && table.board_version !== before.board_version) announce(describeScore(client));

  for (const message of [table.notice, ...table.offers]) {
    if (message && message.version > before.version) announce(message.text);
  }
  if (table.stage !== before.stage || table.paused !== before.paused) {
    announce([table.status, table.reason].filter(Boolean).join(say("sentence-separator")));
  }
}
