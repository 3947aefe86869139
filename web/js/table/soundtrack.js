/** @import { MoveOption, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

import { announce } from "../announcing.js";
import { find } from "../dom.js";
import { followPreferences, prefer, preferences } from "../preferences.js";
import { sound } from "../sounds.js";
import { say } from "../strings.js";
import { timeLeft } from "./time.js";

/** Which sound goes with what happens at a table. */
export class Soundtrack {
  #session;
  /** @type {string | null} The player's own move was heard when it was made, not when it is confirmed. */
  #heardEarly = null;
  #wasLow = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const mute = find("#mute", HTMLElement);
    mute.onclick = () => prefer("sound", preferences.sound === "on" ? "off" : "on");
    followPreferences(() => {
      mute.ariaPressed = String(preferences.sound !== "on");
    });
  }

  /** @param {MoveOption} move */
  onOwnMove(move) {
    this.#heardEarly = move.id;
    soundOf(move);
  }

  /** @param {Table} before */
  onNews(before) {
    const { table, plies } = this.#session;
    const latest = plies.slice(before.moves.length).findLast(({ effects }) => effects.length > 0);
    if (latest && latest.id !== this.#heardEarly) soundOf(latest);
    else if (latest) this.#heardEarly = null;

    const isOffered = table.offers.some(
      ({ version, by }) => version > before.version && !table.seats[by].yours,
    );
    if (table.outcome && !before.outcome) sound("end");
    else if (isOffered || (before.stage === "open" && table.stage === "playing")) sound("notice");
  }

  tick() {
    const { mySides, table } = this.#session;
    const isLow = !table.outcome && mySides.some((side) => timeLeft(this.#session, side)?.isLow);
    if (isLow && !this.#wasLow) {
      sound("low");
      announce(say("time-low"));
    }
    this.#wasLow = isLow;
  }
}

/** @param {MoveOption} move */
function soundOf({ effects }) {
  sound(effects.some(({ to }) => to === null) ? "capture" : "move");
}
