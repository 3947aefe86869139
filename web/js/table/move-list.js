/** @import { VNode } from "../render.js" */
/** @import { TableClient } from "./client.js" */

import { h } from "../render.js";
import { displayMove } from "../strings.js";
import { button } from "../widgets.js";

/**
 * The rows of the score sheet.
 * @param {TableClient} client
 */
export function moveListView(client) {
  const { plies, shownPlies } = client;
  /** @type {VNode[]} */
  const rows = [];
  for (const [index, ply] of plies.entries()) {
    const opensRow = ply.side === "first" || index === 0;
    const isShared = ply.numbering === "shared";
    if (opensRow) rows.push(h("li", { class: isShared ? null : "own-numbers" }));
    if (opensRow || !isShared) {
      const number = ply.numbering === "unnumbered" ? "" : String(ply.number);
      rows.at(-1)?.children.push(h("span", { class: "number", "data-side": ply.side }, number));
    }
    const props = {
      class: null,
      "data-side": ply.side,
      title: ply.spoken,
      "aria-current": index === shownPlies - 1 ? "step" : null,
      tabindex: index === Math.max(0, shownPlies - 1) ? 0 : -1,
      onclick: () => client.browse(index + 1),
    };
    rows.at(-1)?.children.push(button(props, displayMove(ply.notation)));
  }
  return rows;
}
