/** @import { TreeNode } from "./tree.js" */

import { displayMove } from "../strings.js";

/**
 * A move as a book prints it, with the marks that its file gave it. A reply that shares
 * its number shows it only if `needsNumber`.
 * @param {TreeNode} node
 * @param {boolean} needsNumber
 */
export function moveLabel({ ply, symbols = [] }, needsNumber) {
  if (!ply) return "";
  const dots = ply.side === "first" || ply.numbering === "own" ? "." : needsNumber && "…";
  const number = dots && ply.numbering !== "unnumbered" ? `${ply.number}${dots}\u00a0` : "";
  return (
    number +
    displayMove(ply.notation) +
    symbols.map((symbol) => (/^[!?]/.test(symbol) ? symbol : `\u00a0${symbol}`)).join("")
  );
}

/**
 * A line that the server has printed, with its passes in the page's language.
 * @param {string} text
 */
export function displayLine(text) {
  return text.split(" ").map(displayMove).join(" ");
}
