/** @import { MoveSummary } from "#api" */

import { say } from "../strings.js";

const SYMBOLS = { inaccuracy: "?!", mistake: "?", blunder: "??", praise: "!", sacrifice: "!!" };

/**
 * How a review marks a move, if it does.
 * @param {MoveSummary | undefined} move
 */
export function badgeOf(move) {
  const label = move?.label ?? (move?.praise && (move.praise === "sacrifice" ? "sacrifice" : "praise"));
  return label ? { label, symbol: SYMBOLS[label], name: say(`marked-${label}`) } : null;
}
