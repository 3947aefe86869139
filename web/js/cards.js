/** @import { Card } from "./types.js" */

import { smallBoard } from "./board/board.js";
import { element, find, setText } from "./dom.js";
import { say } from "./strings.js";

/** A list of tables with small boards. Each keeps its elements, so its pieces move as they are played. */
export class CardList {
  #list;
  #placeholder;
  /** @type {Map<string, ReturnType<typeof cardElements>>} */
  #shown = new Map();

  /** @param {HTMLElement} section Holds a `.cards` list, and may hold a `.placeholder`. */
  constructor(section) {
    this.#list = find(".cards", HTMLElement, section);
    this.#placeholder = section.querySelector(".placeholder");
  }

  /** @param {Card[]} cards */
  show(cards) {
    this.#shown = new Map(cards.map(({ id }) => [id, this.#shown.get(id) ?? cardElements(id)]));
    for (const card of cards) this.#shown.get(card.id)?.update(card);
    const items = [...this.#shown.values()].map(({ item }) => item);
    const listed = this.#list.children;
    const isInOrder = items.length === listed.length && items.every((item, index) => listed[index] === item);
    if (!isInOrder) this.#list.replaceChildren(...items);
    this.#explain(cards.length === 0 ? (this.#placeholder?.getAttribute("data-empty") ?? "") : "");
  }

  /**
   * Says why there is no list, unless an older one is still there to look at.
   * @param {string} cause
   */
  fail(cause) {
    if (this.#shown.size === 0) this.#explain(cause);
  }

  /** @param {string} text */
  #explain(text) {
    if (this.#placeholder) setText(this.#placeholder, text);
  }
}

/**
 * Keeps a name in a right-to-left script from reordering its neighbours.
 * @param {string} name
 */
function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** @param {string} id */
function cardElements(id) {
  const board = smallBoard();
  const players = element("strong");
  const terms = element("span", { class: "muted" });
  const status = element("span", { class: "card-status" });
  const picture = element("span", { class: "card-picture" }, board);
  const link = element("a", { class: "card", href: `/t/${id}` }, picture, players, terms, status);
  return {
    item: element("li", {}, link),
    /** @param {Card} card */
    update(card) {
      board.show(card.picture, card.picture.layout.sliding && card.your_side === "second");
      const [first, second] = [isolated(card.players.first), isolated(card.players.second)];
      const host = { first: second, second: first };
      setText(players, card.open_side ? host[card.open_side] : say("versus", { first, second }));
      setText(terms, [card.title, card.clock].filter(Boolean).join(" · "));
      setText(status, card.status);
      link.toggleAttribute("data-your-turn", card.your_turn);
    },
  };
}
