/** @import { Offer, Table } from "../types.js" */
/** @import { Action, Session } from "./session.js" */

import { find, findAll } from "../dom.js";
import { confirmed, showRefusal } from "../feedback.js";
import { say } from "../strings.js";
import { opposite, SIDES } from "../types.js";

/** @type {Record<string, string | undefined>} The question before each action that a slip must not send. */
const QUESTIONS = { resign: "confirm-resign", offer_draw: "confirm-draw" };

/**
 * Sends an action, once the player has confirmed it if it is a grave one.
 * @param {Session} session
 * @param {string} action
 */
export async function sendConfirmed(session, action) {
  const question = QUESTIONS[action];
  if (question && !(await confirmed(say(question), say(`${question}-yes`), say("confirm-no")))) return;
  await session.act({ action });
}

/**
 * The action that answers an offer. Its maker declines it to withdraw it.
 * @param {Offer} offer
 * @param {"accept" | "decline"} answer
 * @param {Table} table
 * @returns {Action}
 */
export function answerTo({ kind, by }, answer, { seats }) {
  const action = kind === "rematch" && answer === "accept" ? kind : `${answer}_${kind}`;
  return { action, side: seats[opposite(by)].yours ? opposite(by) : by };
}

/** The buttons under the board. */
export class Controls {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    for (const button of findAll("[data-action]")) {
      button.onclick = () => {
        if (button.ariaDisabled !== "true")
          sendConfirmed(session, button.dataset.action ?? "").catch(showRefusal);
      };
    }
    find("#new-game-link", HTMLAnchorElement).href = `/#${session.table.game}`;
  }

  render() {
    const { table, mySides } = this.#session;
    const shown = this.#shown();
    for (const button of findAll("[data-action]")) {
      const action = button.dataset.action ?? "";
      button.hidden = !shown.has(action);
      // Not `disabled`, which would take the focus away.
      button.ariaDisabled = String(!table.can.includes(action));
    }
    const toRematch = find("#to-rematch", HTMLAnchorElement);
    toRematch.hidden = table.rematch === null;
    toRematch.href = `/t/${table.rematch}`;
    find("#to-review", HTMLElement).hidden = table.stage !== "over" || table.moves.length === 0;
    find("#new-game-link", HTMLElement).hidden =
      table.stage === "playing" && !table.solo && mySides.length > 0;
  }

  /** While a game is on, a button stays in its place when it can't be used, so that none jumps. */
  #shown() {
    const { table, mySides } = this.#session;
    const shown = new Set(table.can);
    const isPlayer = mySides.length > 0;
    const isExhibitor = table.is_maker && SIDES.every((side) => table.seats[side].player !== "human");
    if (table.stage === "playing" && !table.elsewhere && (isPlayer || isExhibitor)) {
      shown.add("takeback");
      shown.add(table.solo ? "redo" : "offer_draw");
    }
    if (isPlayer && !table.clock) shown.delete("pause");
    // One way out is enough: against a person the kinder one, while it lasts.
    if (shown.has("resign") && shown.has("abort")) shown.delete(table.solo ? "abort" : "resign");
    return shown;
  }
}
