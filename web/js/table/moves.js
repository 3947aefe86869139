/** @import { Ply } from "../types.js" */
/** @import { Session } from "./session.js" */

import { element, find, scrollWithin, setAttribute } from "../dom.js";
import { markEnds } from "../stepping.js";

/** The score sheet. */
export class MoveList {
  #list = find("#moves", HTMLOListElement);
  #session;
  /** @type {{id: string, button: HTMLButtonElement}[]} */
  #entries = [];
  #lastShown = -1;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  render() {
    const { plies, shownPlies, cursor } = this.#session;
    // Entries that still stand are kept, so that the focus stays where it is.
    const firstChanged = this.#entries.findIndex(({ id }, index) => id !== plies[index]?.id);
    for (const { button } of firstChanged < 0 ? [] : this.#entries.splice(firstChanged)) {
      (button.parentElement?.querySelectorAll("button").length === 1
        ? button.parentElement
        : button
      ).remove();
    }
    for (const ply of plies.slice(this.#entries.length)) this.#add(ply);

    this.#entries.forEach(({ button }, index) => {
      setAttribute(button, "aria-current", index === shownPlies - 1 && "step");
      button.tabIndex = index === Math.max(0, shownPlies - 1) ? 0 : -1;
    });
    markEnds(shownPlies === 0, cursor === null);
    find("[data-step=end]", HTMLElement).classList.toggle("beckons", cursor !== null);
    const current = this.#entries[Math.max(0, shownPlies - 1)];
    if (current && shownPlies !== this.#lastShown) scrollWithin(this.#list, current.button);
    this.#lastShown = shownPlies;
  }

  /** @param {Ply} ply */
  #add(ply) {
    const shown = this.#entries.length + 1;
    const button = element(
      "button",
      { type: "button", "data-side": ply.side, title: ply.spoken },
      ply.notation,
    );
    button.onclick = () => this.#session.browse(shown);
    if (ply.side === "first" || shown === 1) {
      this.#list.append(element("li", {}, element("span", { class: "number" }, String(ply.number))));
    }
    this.#list.lastElementChild?.append(button);
    this.#entries.push({ id: ply.id, button });
  }
}
