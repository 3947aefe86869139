/** A table's news, for a screen reader. */

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

import { announce, describePly } from "../announcing.js";
import { say } from "../strings.js";
import { SIDES } from "../types.js";

/**
 * Each side's count, or the lead in material; nothing where the game has neither.
 * @param {Session} session
 */
export function describeScore({ table, scene }) {
  const scores = SIDES.flatMap((side) => {
    const { count, lead } = scene.tally[side];
    const figure = count ?? (lead && `+${lead}`);
    return figure === undefined ? [] : [`${table.seats[side].side_name} ${figure}`];
  });
  return scores.join(say("list-separator"));
}

/**
 * Says which position is shown, after a step through the moves.
 * @param {Session} session
 */
export function announcePlace({ table, plies, shownPlies }) {
  const ply = plies[shownPlies - 1];
  announce(ply ? `${ply.number}. ${describePly(table, ply)}` : say("first-position"));
}

/**
 * @param {Session} session
 * @param {Table} before
 */
export function announceNews(session, before) {
  const { table, plies, scene } = session;
  const wentBack = before.moves.some((move, index) => table.moves[index] !== move);
  const last = plies.at(-1);
  if (wentBack)
    announce(last ? say("announce-back", { move: describePly(table, last) }) : say("announce-start"));
  else for (const ply of plies.slice(before.moves.length)) announce(describePly(table, ply));
  const isCounted = scene.tally.first.count !== undefined && session.cursor === null;
  if (isCounted && table.board_version !== before.board_version) announce(describeScore(session));

  for (const news of [table.notice, ...table.offers]) {
    if (news && news.version > before.version) announce(news.text);
  }
  if (table.stage !== before.stage || table.paused !== before.paused) {
    announce([table.status, table.reason].filter(Boolean).join(say("sentence-separator")));
  }
}
