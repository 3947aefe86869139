/** The home page. */

import { request } from "../api.js";
import { smallBoard } from "../board/board.js";
import { CardList } from "../cards.js";
import { embedded, find, findAll } from "../dom.js";
import { onSubmit } from "../feedback.js";
import { followLobby } from "../lobby.js";
import { useImporting } from "./importing.js";
import { MyGames } from "./my-games.js";
import { openNewGame } from "./new-game.js";

const menu = findAll("[data-game]");
for (const card of menu) {
  const board = smallBoard();
  board.show(embedded(card, "picture"));
  find(".card-picture", HTMLElement, card).append(board);
  card.onclick = () => openNewGame(card);
}

// A table's "New game" names its game after the `#`, and a position and a level may follow it.
const [wanted, position = "", level] = location.hash.slice(1).split("/");
const offering = menu.find((card) => card.dataset.variants?.includes(`["${wanted.split(":")[0]}`));
if (wanted && offering) {
  history.replaceState(null, "", "/");
  openNewGame(offering, wanted, decodeURIComponent(position), level);
}

onSubmit(find("#code-form", HTMLFormElement), async (field) => {
  const { id } = await request("GET", `/codes/${encodeURIComponent(field("code"))}`);
  location.assign(`/t/${id}`);
});

const lobby = find("#lobby", HTMLElement);
const openTables = new CardList(lobby);
followLobby("open", (cards) => {
  openTables.show(cards);
  lobby.hidden = cards.length === 0;
});

const myGames = new MyGames();
useImporting(() => myGames.turnTo(0));
