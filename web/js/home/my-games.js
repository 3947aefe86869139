/** @import { Card, Cards } from "../types.js" */

import { Refusal, request } from "../api.js";
import { CardList } from "../cards.js";
import { find, findAll, setText } from "../dom.js";
import { confirmed, showRefusal } from "../feedback.js";
import { say } from "../strings.js";

const REFRESH_MS = 5000;

/** The visitor's games, a page at a time, with the count of those awaiting them in the tab's title. */
export class MyGames {
  #list = new CardList(find("#my-games", HTMLElement), (card) => this.#delete(card));
  #filter = find("#filter", HTMLFormElement);
  #pages = find("#pages", HTMLElement);
  #plainTitle = document.title;
  #page = 0;
  /** An answer to an older question is dropped. */
  #questions = 0;

  constructor() {
    this.#filter.onsubmit = (event) => event.preventDefault();
    this.#filter.oninput = () => this.turnTo(0);
    for (const button of findAll("[data-turn]", this.#pages)) {
      button.onclick = () =>
        button.ariaDisabled !== "true" && this.turnTo(this.#page + Number(button.dataset.turn));
    }
    find("#delete-all", HTMLElement).onclick = () => this.#delete(null);
    document.addEventListener("visibilitychange", () => this.#refresh());
    setInterval(() => this.#refresh(), REFRESH_MS);
    this.#refresh();
  }

  /** @param {number} page */
  turnTo(page) {
    this.#page = page;
    for (const link of findAll("[data-format]"))
      link.setAttribute("href", `/api/download?format=${link.dataset.format}&${this.#query}`);
    this.#refresh();
  }

  /** The filter as part of an address; empty if it lets everything through. */
  get #query() {
    const chosen = [...new FormData(this.#filter)].filter(([, value]) => value !== "");
    return new URLSearchParams(chosen.map(([name, value]) => [name, String(value)])).toString();
  }

  async #refresh() {
    const question = ++this.#questions;
    try {
      const cards = await request("GET", `/games?page=${this.#page}&${this.#query}`);
      if (question === this.#questions) this.#show(cards);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#list.fail(error.message);
    }
  }

  /** @param {Cards} cards */
  #show({ tables, more }) {
    if (tables.length === 0 && this.#page > 0) return this.turnTo(this.#page - 1);
    const isFiltered = this.#query !== "";
    this.#list.show(tables, isFiltered ? say("filter-nothing") : undefined);
    this.#filter.hidden = tables.length === 0 && !isFiltered;
    this.#pages.hidden = !more && this.#page === 0;
    const [newer, older] = findAll("[data-turn]", this.#pages);
    newer.ariaDisabled = String(this.#page === 0);
    older.ariaDisabled = String(!more);
    setText(find("output", HTMLElement, this.#pages), say("page-number", { number: this.#page + 1 }));
    if (isFiltered || this.#page > 0) return;
    const count = tables.filter(({ your_turn, your_side }) => your_turn && your_side).length;
    document.title =
      count > 0 ? `${say("title-your-turn", { count })} · ${this.#plainTitle}` : this.#plainTitle;
  }

  /** @param {Card | null} card None stands for all that pass the filter. */
  async #delete(card) {
    const query = this.#query;
    const all = query ? say("confirm-delete-found") : say("confirm-delete-all");
    if (!(await confirmed(card ? say("confirm-delete") : all, say("delete"), say("choose-cancel")))) return;
    await request("DELETE", card ? `/games/${card.id}` : `/games?${query}`).catch(showRefusal);
    await this.#refresh();
  }
}
