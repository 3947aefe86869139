/** @import { Layout, Tally } from "./types.js" */

import { pieceElement } from "./board/pieces.js";
import { find, setAttribute, setText } from "./dom.js";
import { say } from "./strings.js";

/**
 * Fills the bar above or below a board with a player's name and tally.
 * @param {HTMLElement} bar
 * @param {{name: string, side_name: string, emblem: string}} player
 * @param {Tally} tally
 * @param {Layout} layout
 */
export function showPlayer(bar, { name, side_name, emblem }, { count, captured = [], lead }, layout) {
  /** @param {string} name */
  const part = (name) => find(`.${name}`, HTMLElement, bar);
  setAttribute(part("swatch"), "data-piece", emblem);
  setText(part("seat-name"), name);
  setText(part("seat-side"), side_name === name ? "" : side_name);
  part("count").hidden = count === undefined;
  setText(part("count"), String(count ?? ""));
  setText(part("lead"), lead ? `+${lead}` : "");
  const tray = part("captured");
  tray.hidden = captured.length === 0;
  tray.ariaLabel = captured.map((id) => layout.pieces[id].name).join(say("list-separator"));
  tray.replaceChildren(...captured.map(pieceElement));
}
