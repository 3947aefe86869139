/** @import { Card } from "./types.js" */

import { smallBoard } from "./board/board.js";
import { element, find, icon, setText } from "./dom.js";
import { say } from "./strings.js";

/** A list of tables with small boards. Each keeps its elements, so its pieces move as they are played. */
export class CardList {
  #list;
  #placeholder;
  /** @type {Map<string, ReturnType<typeof cardElements>>} */
  #shown = new Map();
  #onDelete;

  /**
   * @param {HTMLElement} section Holds a `.cards` list, and may hold a `.placeholder`.
   * @param {(card: Card) => void} [onDelete] Gives each card a button.
   */
  constructor(section, onDelete) {
    this.#onDelete = onDelete;
    this.#list = find(".cards", HTMLElement, section);
    this.#placeholder = section.querySelector(".placeholder");
  }

  /**
   * @param {Card[]} cards
   * @param {string} [whyEmpty]
   */
  show(cards, whyEmpty = this.#placeholder?.getAttribute("data-empty") ?? "") {
    this.#shown = new Map(
      cards.map((card) => [card.id, this.#shown.get(card.id) ?? cardElements(card, this.#onDelete)]),
    );
    for (const card of cards) this.#shown.get(card.id)?.update(card);
    const items = [...this.#shown.values()].map(({ item }) => item);
    const listed = this.#list.children;
    const isInOrder = items.length === listed.length && items.every((item, index) => listed[index] === item);
    if (!isInOrder) this.#list.replaceChildren(...items);
    this.#explain(cards.length === 0 ? whyEmpty : "");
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

/**
 * @param {Card} made
 * @param {(card: Card) => void} [onDelete]
 */
function cardElements(made, onDelete) {
  const board = smallBoard();
  const players = element("strong");
  const terms = element("span", { class: "muted" });
  const status = element("span", { class: "card-status" });
  const picture = element("span", { class: "card-picture" }, board);
  const link = element(
    "a",
    { class: "card", href: `/${made.imported ? "r" : "t"}/${made.id}` },
    picture,
    players,
    terms,
    status,
  );
  const item = element("li", {}, link);
  if (onDelete) {
    const bin = element(
      "button",
      { type: "button", class: "tool", "aria-label": say("delete"), title: say("delete") },
      icon("bin"),
    );
    bin.onclick = () => onDelete(made);
    item.append(bin);
  }
  return {
    item,
    /** @param {Card} card */
    update(card) {
      board.show(card.picture, card.picture.layout.sliding && card.your_side === "second");
      const [first, second] = [isolated(card.players.first), isolated(card.players.second)];
      const host = { first: second, second: first };
      setText(
        players,
        card.heading ?? (card.open_side ? host[card.open_side] : say("versus", { first, second })),
      );
      setText(terms, [card.title, card.clock, card.occasion].filter(Boolean).join(" · "));
      setText(status, card.status);
      link.toggleAttribute("data-your-turn", card.your_turn);
    },
  };
}
