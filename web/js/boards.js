/** The page of all listed games in progress. */

import { CardList } from "./cards.js";
import { find } from "./dom.js";
import { followLobby } from "./lobby.js";

const list = new CardList(find("main", HTMLElement));

followLobby(
  "playing",
  (cards) => list.show(cards),
  (isUp) => {
    find("#reconnecting", HTMLElement).hidden = isUp;
  },
);
