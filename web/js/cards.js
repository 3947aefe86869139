/** Lists of games, each with a small board. */

/** @import { Card, Picture } from "#api" */
/** @import { View } from "./render.js" */

import { Board } from "./board/board.js";
import { h } from "./render.js";
import { displayName, say } from "./strings.js";

/**
 * A board that is only a picture. Its element is kept between renders, so its pieces slide as they are played.
 * @param {Picture} picture
 * @param {boolean} [isFlipped]
 */
export function smallBoard(picture, isFlipped = false) {
  const afterRender = (/** @type {HTMLElement} */ board) =>
    board instanceof Board && board.show(picture, isFlipped);
  return h("ply-board", { class: "small", "aria-hidden": true, afterRender });
}

/**
 * @param {Card[]} cards
 * @param {{pathOf?: (card: Card) => string, actionsOf?: (card: Card) => View}} [options]
 */
export function cardList(cards, { pathOf = ({ id }) => `/t/${id}`, actionsOf } = {}) {
  const items = cards.map((card) =>
    h("li", { key: card.id }, cardLink(card, pathOf(card)), actionsOf?.(card)),
  );
  return h("ul", { class: "cards" }, items);
}

/**
 * Who plays a game, or who waits for an opponent.
 * @param {Card} card
 */
export function cardHeading({ heading, players, open_side }) {
  const [first, second] = [displayName(players.first), displayName(players.second)];
  const host = { first: second, second: first };
  return heading ?? (open_side ? host[open_side] : say("versus", { first, second }));
}

/**
 * @param {Card} card
 * @param {string} href
 */
function cardLink(card, href) {
  const { picture } = card;
  return h(
    "a",
    { class: "card", href, "data-your-turn": card.your_turn || Boolean(card.offer) },
    h(
      "span",
      { class: "card-picture" },
      smallBoard(picture, picture.layout.sliding && card.your_side === "second"),
    ),
    h("strong", {}, cardHeading(card)),
    h("span", { class: "muted" }, [card.title, card.clock, card.occasion].filter(Boolean).join(" · ")),
    h("span", { class: "card-status" }, card.status),
  );
}
