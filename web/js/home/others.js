/** The bots and outside engines that can be played besides the built-in computer. */

/** @import { Opponents } from "#api" */

import { ApiError, request } from "../api.js";
import { displayName, say } from "../strings.js";

/** @type {Opponents} */
let known = { bots: [], engines: [] };

/** Asks who is there now. A server that can't be reached is reported once a game is to be made. */
export async function refreshOthers() {
  try {
    known = await request("GET", "/opponents");
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * The seat and the label of each that plays a game.
 * @param {string} game The menu's name for it.
 * @returns {[string, string][]}
 */
export function othersFor(game) {
  const engines = known.engines.filter(({ games }) => games.includes(game));
  return [
    ...engines.map(({ name }) => /** @type {[string, string]} */ ([`engine:${name}`, displayName(name)])),
    ...known.bots.map(({ name, ratings }) => {
      const rating = ratings.find((it) => it.game === game);
      const points = rating ? ` · ${rating.points}${rating.provisional ? "?" : ""}` : "";
      return /** @type {[string, string]} */ ([
        `bot:${name}`,
        `${say("bot-title")} ${displayName(name)}${points}`,
      ]);
    }),
  ];
}
