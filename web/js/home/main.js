/** The home page. */

import { request } from "../api.js";
import { cardList, smallBoard } from "../cards.js";
import { find } from "../dom.js";
import { submitHandler } from "../feedback.js";
import { watchLobby } from "../lobby.js";
import { takeNotice } from "../notice.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { startImportBox } from "./import.js";
import { MENU } from "./menu.js";
import { showFirstPage, startMyGames } from "./my-games.js";
import { openNewGame } from "./new-game.js";

for (const item of MENU) {
  render(find(".card-picture", HTMLElement, item.card), smallBoard(item.picture));
  item.card.onclick = () => openNewGame(item);
}

// A link may name a game after the `#`, and a position and a level may follow it.
const [game, position = "", level] = location.hash.slice(1).split("/");
const linked = MENU.find(({ sizes }) => sizes.some(([name]) => name.startsWith(game.split(":")[0])));
if (game && linked) {
  history.replaceState(null, "", `/${location.search}`);
  openNewGame(linked, game, decodeURIComponent(position), level);
}

// The owner's sign-in link says how many games it moved to the owner.
const brought = Number(new URLSearchParams(location.search).get("brought"));
const notice = brought > 0 ? say("games-brought", { count: brought }) : takeNotice();
if (brought > 0) history.replaceState(null, "", "/");
render("notices", notice && h("p", { id: "notice", class: "panel" }, notice));

find("#code-form", HTMLFormElement).onsubmit = submitHandler(async (value) => {
  const { id } = await request("GET", "/codes/{code}", { path: { code: value("code") } });
  location.assign(`/t/${id}`);
});

watchLobby("open", (cards) => {
  const heading = h("h2", { id: "lobby-heading" }, say("home-lobby"));
  const section = h("section", { id: "lobby", "aria-labelledby": "lobby-heading" }, heading, cardList(cards));
  render("open-tables", cards.length > 0 && section);
});

startMyGames();
startImportBox(showFirstPage);
