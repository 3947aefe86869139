/** @import { MoveOption, Table } from "#api" */
/** @import { TableClient } from "./client.js" */

import { announce } from "../announcements.js";
import { timeLeft } from "../clock.js";
import { preferences, setPreference } from "../preferences.js";
import { playSound } from "../sounds.js";
import { say } from "../strings.js";
import { iconButton } from "../widgets.js";

/** Plays the sounds of a table. */
export class TableSounds {
  #client;
  /** @type {string | null} The id of the player's own move, whose sound played before the server confirmed it. */
  #alreadyPlayed = null;
  #wasLow = false;

  /** @param {TableClient} client */
  constructor(client) {
    this.#client = client;
  }

  /** @param {MoveOption} move */
  onOwnMove(move) {
    this.#alreadyPlayed = move.id;
    playMoveSound(move);
  }

  /** @param {Table} before */
  onNewVersion(before) {
    const { table, plies } = this.#client;
    const latest = plies.slice(before.moves.length).findLast(({ effects }) => effects.length > 0);
    if (latest && latest.id !== this.#alreadyPlayed) playMoveSound(latest);
    else if (latest) this.#alreadyPlayed = null;

    const isOffered = table.offers.some(
      ({ version, by }) => version > before.version && !table.seats[by].yours,
    );
    if (table.outcome && !before.outcome) playSound("end");
    else if (isOffered || (before.stage === "open" && table.stage === "playing")) playSound("notice");
  }

  tick() {
    const { mySides, table } = this.#client;
    const isLow = !table.outcome && mySides.some((side) => timeLeft(this.#client, side)?.isLow);
    if (isLow && !this.#wasLow) {
      playSound("low");
      announce(say("time-low"));
    }
    this.#wasLow = isLow;
  }
}

/** @param {MoveOption} move */
function playMoveSound({ effects }) {
  playSound(effects.some(({ to }) => to == null) ? "capture" : "move");
}

export function muteButton() {
  const isMuted = preferences.sound !== "on";
  const onclick = () => setPreference("sound", isMuted ? "on" : "off");
  return iconButton(say("table-mute"), isMuted ? "silent" : "loud", {
    id: "mute",
    "aria-pressed": isMuted,
    onclick,
  });
}
