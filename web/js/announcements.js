/** Tells a screen reader what happens, wherever the focus is. */

/** @import { Ply, Side } from "#api" */

import { spellSquares } from "./board/descriptions.js";
import { h, render } from "./render.js";
import { say } from "./strings.js";

const MOST_KEPT = 20;

/** @type {{key: number, text: string}[]} */
let log = [];

/**
 * @param {string} text
 * @param {number} [kept] How many announcements stay readable, this one included.
 */
export function announce(text, kept = MOST_KEPT) {
  log = [...log, { key: (log.at(-1)?.key ?? 0) + 1, text }].slice(-kept);
  render(
    "announcements",
    log.map(({ key, text }) => h("p", { key }, text)),
  );
}

/**
 * @param {{seats: Record<Side, {side_name: string}>}} game
 * @param {Ply} ply
 */
export function describePly(game, ply) {
  return say("labelled", { label: game.seats[ply.side].side_name, value: spellSquares(ply.spoken) });
}

/**
 * A move's words after its number, if it has one.
 * @param {{number: number, numbering: string}} ply
 * @param {string} words
 */
export function withNumber({ number, numbering }, words) {
  return numbering === "unnumbered" ? words : `${number}. ${words}`;
}
