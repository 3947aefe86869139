/** @import { Side } from "../types.js" */
/** @import { Session } from "./session.js" */

import { find, setText } from "../dom.js";
import { showRefusal } from "../feedback.js";
import { showPlayer } from "../player-bar.js";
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
    showPlayer(this.#bar, seat, scene.tally[side], this.#session.layout);
    const isMissed = seat.away && !table.solo && table.stage !== "over";
    setText(this.#part("seat-note"), isMissed ? say("seat-away") : "");
    this.#part("give-time").hidden = seat.yours || !table.can.includes("give_time");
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

  /** @param {string} name */
  #part(name) {
    return find(`.${name}`, HTMLElement, this.#bar);
  }
}
