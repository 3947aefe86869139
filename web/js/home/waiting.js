/** The games that wait for the visitor's move or answer. They are also counted in the tab's title. */

/** @import { Card } from "#api" */

import { request } from "../api.js";
import { cardHeading } from "../cards.js";
import { errorMessage } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";

const PLAIN_TITLE = document.title;

export async function refreshWaiting() {
  try {
    show((await request("GET", "/waiting")).tables);
  } catch (error) {
    // My games reports a server that can't be reached.
    errorMessage(error);
  }
}

/** @param {Card[]} cards */
function show(cards) {
  const count = cards.length;
  const title = say(cards.some(({ offer }) => offer) ? "title-waiting" : "title-your-turn", { count });
  document.title = count > 0 ? `${title} · ${PLAIN_TITLE}` : PLAIN_TITLE;
  const items = cards.map((card) => {
    const what = h("span", {}, `${cardHeading(card)} · ${card.title}`);
    const why = h("strong", {}, card.offer ?? card.status);
    return h("li", { key: card.id }, h("a", { href: `/t/${card.id}` }, what, " ", why));
  });
  const heading = h("h2", { id: "waiting-heading" }, say("home-waiting"));
  const props = { id: "waiting", "aria-labelledby": "waiting-heading" };
  render("waiting-games", count > 0 && h("section", props, heading, h("ul", {}, items)));
}
