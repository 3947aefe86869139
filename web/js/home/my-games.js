/** @import { Cards } from "../types.js" */

import { Refusal, request } from "../api.js";
import { CardList } from "../cards.js";
import { find } from "../dom.js";
import { say } from "../strings.js";

const REFRESH_MS = 5000;

/** Keeps the visitor's games up to date, and the count of those awaiting them in the tab's title. */
export function followMyGames() {
  const list = new CardList(find("#my-games", HTMLElement));
  const more = find("#more-games", HTMLElement);
  const plainTitle = document.title;
  let pageCount = 1;

  async function refresh() {
    try {
      const asked = Array.from({ length: pageCount }, (_, page) => request("GET", `/tables?page=${page}`));
      /** @type {Cards[]} */
      const pages = await Promise.all(asked);
      const cards = pages.flatMap(({ tables }) => tables);
      list.show(cards);
      more.hidden = !pages.at(-1)?.more;
      const count = cards.filter(({ your_turn, your_side }) => your_turn && your_side).length;
      document.title = count > 0 ? `${say("title-your-turn", { count })} · ${plainTitle}` : plainTitle;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      list.fail(error.message);
    }
  }

  more.onclick = () => {
    pageCount += 1;
    refresh();
  };
  document.addEventListener("visibilitychange", refresh);
  setInterval(refresh, REFRESH_MS);
  refresh();
}
