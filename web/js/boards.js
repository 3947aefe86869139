/** The page of all listed games in progress. */

/** @import { Card } from "./types.js" */

import { CardList } from "./cards.js";
import { Connection } from "./connection.js";
import { find } from "./dom.js";

const list = new CardList(find("main", HTMLElement));

new Connection("/lobby/live", {
  /** @param {{tables?: Card[]}} message */
  onMessage({ tables }) {
    // Oldest first, so that a new game moves no other board.
    if (tables) list.show(tables.filter(({ stage }) => stage === "playing").reverse());
  },
  onLine(isUp) {
    find("#reconnecting", HTMLElement).hidden = isUp;
  },
});
