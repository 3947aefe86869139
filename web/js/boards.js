/** The page of all listed games in progress. */

/** @import { Card } from "#api" */

import { cardList } from "./cards.js";
import { watchLobby } from "./lobby.js";
import { h, render } from "./render.js";
import { say } from "./strings.js";

/** @type {{cards: Card[] | null, isOffline: boolean}} */
const state = { cards: null, isOffline: false };

/** @param {Partial<typeof state>} changes */
function update(changes) {
  const { cards, isOffline } = Object.assign(state, changes);
  render("boards", [
    isOffline && h("p", { id: "reconnecting", class: "banner", role: "status" }, say("table-reconnecting")),
    !cards?.length && h("p", { class: "placeholder" }, cards ? say("boards-empty") : say("loading")),
    cardList(cards ?? []),
  ]);
}

update({});
watchLobby(
  "playing",
  (cards) => update({ cards }),
  (isConnected) => update({ isOffline: !isConnected }),
);
