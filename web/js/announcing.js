/** Tells a screen reader what happens, wherever the focus is. */

/** @import { BySide, Ply } from "./types.js" */

import { spelled } from "./board/words.js";
import { element, find } from "./dom.js";
import { say } from "./strings.js";

const MOST_KEPT = 20;

/** @param {string} text */
export function announce(text) {
  const log = find("#announcements", HTMLElement);
  log.append(element("p", {}, text));
  if (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
}

/**
 * @param {{seats: BySide<{side_name: string}>}} game
 * @param {Ply} ply
 */
export function describePly(game, ply) {
  return say("labelled", { label: game.seats[ply.side].side_name, value: spelled(ply.spoken) });
}
