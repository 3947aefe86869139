/** Tells a screen reader what happens, wherever the focus is. */

/** @import { Ply, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

import { element, find } from "../dom.js";
import { say } from "../strings.js";

const MOST_KEPT = 20;

/** @param {string} text */
export function announce(text) {
  const log = find("#announcements", HTMLElement);
  log.append(element("p", {}, text));
  if (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
}

/**
 * @param {Table} table
 * @param {Ply} ply
 */
export function describePly(table, ply) {
  return say("announce-move", { side: table.seats[ply.side].side_name, move: ply.spoken });
}

/**
 * @param {Session} session
 * @param {Table} before
 */
export function announceNews({ table, plies }, before) {
  const wentBack = before.moves.some((move, index) => table.moves[index] !== move);
  const last = plies.at(-1);
  if (wentBack)
    announce(last ? say("announce-back", { move: describePly(table, last) }) : say("announce-start"));
  else for (const ply of plies.slice(before.moves.length)) announce(describePly(table, ply));

  for (const news of [table.notice, ...table.offers]) {
    if (news && news.version > before.version) announce(news.text);
  }
  if (table.stage !== before.stage || table.paused !== before.paused) {
    announce([table.status, table.reason].filter(Boolean).join(". "));
  }
}
