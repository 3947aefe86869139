/** @import { Board } from "../board/board.js" */
/** @import { Session } from "./session.js" */

import { request } from "../api.js";
import { pointingAt, Shapes } from "../board/shapes.js";
import { spelled } from "../board/words.js";
import { find } from "../dom.js";
import { showRefusal } from "../feedback.js";
import { say } from "../strings.js";
import { opposite } from "../types.js";
import { tell } from "./typing.js";

/** The button that points out a good move against the computer. */
export class Hint {
  #session;
  #shapes;
  #button = find("#hint", HTMLButtonElement);
  /** @type {number | null} The version of the board that the hint on it is for. */
  #shownFor = null;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#shapes = new Shapes(board);
    this.#button.onclick = () => this.#button.ariaDisabled !== "true" && this.ask();
  }

  async ask() {
    const { id, board_version } = this.#session.table;
    const move = await request("POST", `/tables/${id}/hint`).catch(showRefusal);
    if (!move || this.#session.table.board_version !== board_version) return;
    this.#session.browse(Number.POSITIVE_INFINITY);
    this.#shownFor = board_version;
    this.#shapes.show(pointingAt(move.gestures[0], "blue"));
    tell(say("hint-is", { move: spelled(move.notation) }));
  }

  render() {
    const { table, mySides, cursor, isSending } = this.#session;
    const isAgainstComputer =
      mySides.length === 1 && table.seats[opposite(mySides[0])].player.startsWith("computer");
    this.#button.hidden = !isAgainstComputer || table.stage !== "playing";
    this.#button.ariaDisabled = String(table.turn !== mySides[0] || isSending);
    if (this.#shownFor === null || (this.#shownFor === table.board_version && cursor === null && !isSending))
      return;
    this.#shownFor = null;
    this.#shapes.show([]);
    tell("");
  }
}
