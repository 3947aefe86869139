/** @import { Side, Tally } from "../types.js" */
/** @import { Session } from "./session.js" */

import { pieceElement } from "../board/pieces.js";
import { find, setAttribute, setText } from "../dom.js";
import { showRefusal } from "../feedback.js";
import { say } from "../strings.js";
import { clockFace, timeLeft } from "./time.js";

/** The bar above or below the board, with a player's name, tally and clock. */
export class SeatBar {
  #bar;
  #session;
  /** @type {Side} */
  #side = "first";

  /**
   * @param {"top" | "bottom"} place
   * @param {Session} session
   */
  constructor(place, session) {
    this.#bar = find(`.seat[data-place="${place}"]`, HTMLElement);
    this.#session = session;
    this.#part("give-time").onclick = () => session.act({ action: "give_time" }).catch(showRefusal);
  }

  /** @param {Side} side */
  render(side) {
    this.#side = side;
    const { table, scene } = this.#session;
    const seat = table.seats[side];
    this.#bar.dataset.side = side;
    this.#bar.toggleAttribute("data-turn", table.turn === side && table.stage === "playing");
    setAttribute(this.#part("swatch"), "data-piece", seat.emblem);
    setText(this.#part("seat-name"), seat.name);
    setText(this.#part("seat-side"), seat.side_name === seat.name ? "" : seat.side_name);
    const isMissed = seat.away && !table.solo && table.stage !== "over";
    setText(this.#part("seat-note"), isMissed ? say("seat-away") : "");
    this.#part("give-time").hidden = seat.yours || !table.can.includes("give_time");
    this.#renderTally(scene.tally[side]);
    this.tick();
  }

  tick() {
    const [clock, time] = [this.#part("clock"), timeLeft(this.#session, this.#side)];
    clock.hidden = time === null;
    if (time === null) return;
    setText(clock, clockFace(time.left, { tenths: true }));
    clock.toggleAttribute("data-running", this.#session.table.clock?.running === this.#side);
    clock.toggleAttribute("data-low", time.isLow);
  }

  /** @param {Tally} tally */
  #renderTally({ count, captured = [], lead }) {
    this.#part("count").hidden = count === undefined;
    setText(this.#part("count"), String(count ?? ""));
    setText(this.#part("lead"), lead ? `+${lead}` : "");
    const tray = this.#part("captured");
    tray.hidden = captured.length === 0;
    tray.ariaLabel = captured.map((id) => this.#session.layout.pieces[id].name).join(say("list-separator"));
    tray.replaceChildren(...captured.map(pieceElement));
  }

  /** @param {string} name */
  #part(name) {
    return find(`.${name}`, HTMLElement, this.#bar);
  }
}
