/** @import { Offer } from "../types.js" */
/** @import { Action, Session } from "./session.js" */

import { announce } from "../announcing.js";
import { element, find, setText } from "../dom.js";
import { showRefusal } from "../feedback.js";
import { say } from "../strings.js";
import { opposite } from "../types.js";
import { answerTo } from "./controls.js";
import { clockFace } from "./time.js";

/** A phone that locks for a moment has not left the game. */
const SHOW_CLAIM_WITHIN_MS = 35_000;

/** Whose turn it is or who has won, and whatever awaits an answer. */
export class Status {
  #session;
  #offers = find("#offers", HTMLElement);
  #shownOffers = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The state of the game in a few words. */
  get headline() {
    const { table, mySides } = this.#session;
    if (this.#session.isSending) return say("sending");
    const isOneOnOne = table.stage === "playing" && !table.paused && !table.elsewhere && mySides.length === 1;
    if (!isOneOnOne || table.turn === null) return table.status;
    const mover = table.seats[table.turn];
    if (mover.yours) return say("your-turn");
    return mover.player === "human" ? table.status : say("thinking");
  }

  render() {
    const { table, isLineDown } = this.#session;
    setText(find("#status", HTMLElement), this.headline);
    find(".status", HTMLElement).toggleAttribute("data-over", table.stage === "over");
    find("#reconnecting", HTMLElement).hidden = !isLineDown;
    document.title = `${this.headline} · ${table.title} · Plywood`;
    this.tick();
  }

  tick() {
    const { table } = this.#session;
    const claimIn = this.#countdown(table.clock?.claim_in_ms);
    const news = table.outcome
      ? [table.reason, table.notice?.text].filter(Boolean).join(say("sentence-separator"))
      : this.#aside(claimIn);
    setText(find("#reason", HTMLElement), news);

    // The buttons are made anew only when they change, so that a press or the focus isn't lost.
    const key = JSON.stringify([table.offers, claimIn === 0]);
    if (key === this.#shownOffers) return;
    this.#shownOffers = key;
    if (this.#offers.contains(document.activeElement))
      find(".stage .cell[tabindex='0']", HTMLElement).focus({ preventScroll: true });
    this.#offers.replaceChildren(...table.offers.map((offer) => this.#offerBanner(offer)));
    if (claimIn !== 0) return;
    const claims = [
      this.#button("claim-win", { action: "claim_win" }),
      this.#button("claim-draw", { action: "claim_draw" }),
    ];
    this.#offers.append(banner(say("opponent-gone"), claims));
    announce(say("opponent-gone"));
  }

  /** @param {number | null} claimIn */
  #aside(claimIn) {
    const { table } = this.#session;
    const abortIn = this.#countdown(table.clock?.abort_in_ms);
    if (table.elsewhere) return say("played-in-terminal");
    if (claimIn && claimIn < SHOW_CLAIM_WITHIN_MS) return say("opponent-left", { time: clockFace(claimIn) });
    const notice = table.notice?.text ?? "";
    return abortIn === null
      ? notice
      : `${notice} ${say("first-move-within", { time: clockFace(abortIn) })}`.trim();
  }

  /** @param {number | null | undefined} sent */
  #countdown(sent) {
    return typeof sent === "number"
      ? Math.max(0, sent - (performance.now() - this.#session.receivedAt))
      : null;
  }

  /** @param {Offer} offer */
  #offerBanner(offer) {
    const { table } = this.#session;
    const [accept, decline] = [answerTo(offer, "accept", table), answerTo(offer, "decline", table)];
    if (table.seats[opposite(offer.by)].yours) {
      return banner(offer.text, [
        this.#button("offer-accept", accept),
        this.#button("offer-decline", decline),
      ]);
    }
    return banner(offer.text, table.seats[offer.by].yours ? [this.#button("offer-withdraw", decline)] : []);
  }

  /**
   * @param {string} label
   * @param {Action} action
   */
  #button(label, action) {
    const button = element("button", { type: "button", class: "button" }, say(label));
    button.onclick = () => this.#session.act(action).catch(showRefusal);
    return button;
  }
}

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function banner(text, buttons) {
  if (buttons.length > 1) buttons[0].classList.add("primary");
  return element("div", { class: "offer" }, element("p", {}, text), element("span", {}, ...buttons));
}
