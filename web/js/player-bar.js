/** @import { Character, Layout, Side, Tally } from "#api" */
/** @import { View } from "./render.js" */

import { formatClock } from "./clock.js";
import { faceView } from "./opponents.js";
import { h } from "./render.js";
import { say } from "./strings.js";

/**
 * @typedef {object} PlayerBar
 * @property {"top" | "bottom"} place
 * @property {Side} side
 * @property {{name: string, side_name: string, player?: string, emblem?: string | null, character?: Character | null}} player
 * @property {Tally} tally
 * @property {Layout} layout
 * @property {string} note
 * @property {{left: number, isLow?: boolean, isRunning?: boolean} | null} clock
 * @property {boolean} [isToMove]
 * @property {View} [action]
 */

/**
 * The bar above or below a board, with a player's name, tally and clock.
 * @param {PlayerBar} bar
 */
export function playerBar({ place, side, player, tally, layout, note, clock, isToMove, action }) {
  const { count, captured = [], lead } = tally;
  const capturedNames = captured.map((id) => layout.pieces[id].name).join(say("list-separator"));
  const capturedPieces = captured.map((id) => h("span", { class: "piece", "data-piece": id }));
  const { character } = player;
  const sideName = player.side_name !== player.name && player.side_name;
  const details = h(
    "p",
    { class: "seat-detail" },
    h("span", { class: "seat-side" }, sideName),
    captured.length > 0 &&
      h("span", { class: "captured", role: "img", "aria-label": capturedNames }, capturedPieces),
    h("span", { class: "lead" }, lead ? `+${lead}` : ""),
  );
  const name = h(
    "p",
    {},
    h("bdi", { class: "seat-name" }, character?.name ?? player.name),
    " ",
    character && h("span", { class: "seat-level" }, player.name),
    player.player === "bot" && h("span", { class: "seat-level" }, say("bot-title")),
    h("span", { class: "seat-note" }, note),
  );
  const clockState = { "data-running": clock?.isRunning, "data-low": clock?.isLow };
  return h(
    "div",
    { class: "seat", "data-place": place, "data-side": side, "data-turn": isToMove },
    h(
      "span",
      { class: "swatch", "data-piece": !character && player.emblem },
      character && faceView(character.id),
    ),
    h("div", { class: "seat-who" }, name, details),
    count != null && h("span", { class: "count" }, String(count)),
    action,
    clock &&
      h("span", { class: "clock", role: "timer", ...clockState }, formatClock(clock.left, { tenths: true })),
  );
}
