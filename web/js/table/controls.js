/** The buttons under the board. */

/** @import { Offer, SimpleAction, Table, TableAction } from "#api" */
/** @import { TableClient } from "./client.js" */

import { ask, showError, toast } from "../feedback.js";
import { faceView, startGame } from "../opponents.js";
import { h } from "../render.js";
import { opposite, SIDES } from "../sides.js";
import { displayName, say } from "../strings.js";
import { button, icon } from "../widgets.js";

/**
 * Sends an action, after asking if it is one that needs confirming. One that isn't allowed now is sent
 * unasked, so that the server's refusal gives the reason.
 * @param {TableClient} client
 * @param {SimpleAction} action
 */
export async function confirmAndAct(client, action) {
  const { table, mySides } = client;
  /** @type {(question: string, yes: string) => Promise<unknown>} */
  const confirm = (question, yes) => ask(question, { yes }, { cancel: say("confirm-no") });
  if (!table.can.includes(action)) return client.act({ action });
  if (action === "resign" && mySides.length === 2 && table.turn) {
    const question = say("confirm-resign-side", { name: displayName(table.seats[table.turn].name) });
    if (await confirm(question, say("confirm-resign-yes"))) await client.act({ action, side: table.turn });
    return;
  }
  if (action === "resign" && !(await confirm(say("confirm-resign"), say("confirm-resign-yes")))) return;
  if (action === "offer_draw" && !(await confirm(say("confirm-draw"), say("confirm-draw-yes")))) return;
  // A game between computers can be aborted at any length, and so has moves to lose.
  if (action === "abort" && mySides.length === 0 && table.stage === "playing") {
    if (!(await confirm(say("confirm-abort"), say("act-abort")))) return;
  }
  await client.act({ action });
}

/**
 * The action that answers an offer. Its maker declines it to withdraw it.
 * @param {Offer} offer
 * @param {"accept" | "decline"} answer
 * @param {Table} table
 * @returns {TableAction}
 */
export function answerTo({ kind, by }, answer, { seats }) {
  const side = seats[opposite(by)].yours ? opposite(by) : by;
  if (kind === "rematch") return { action: answer === "accept" ? "rematch" : "decline_rematch", side };
  return { action: `${answer}_${kind}`, side };
}

/**
 * @param {TableClient} client
 * @param {() => void} onHint
 */
export function controlsView(client, onHint) {
  const { table, mySides, isSending } = client;
  const shown = shownActions(client);
  /** @type {(iconName: string, label: string) => ReturnType<typeof h>[]} */
  const content = (iconName, label) => [icon(iconName), h("span", {}, label)];
  /** @type {(action: SimpleAction, iconName: string, label: string) => ReturnType<typeof h> | false} */
  const control = (action, iconName, label) => {
    const onclick = () => confirmAndAct(client, action).catch(showError);
    const disabled = !table.can.includes(action);
    const props = { class: "control", "data-action": action, disabled, onclick, onDisabledClick: onclick };
    return shown.has(action) && button(props, content(iconName, label));
  };
  /** @type {(id: string, href: string, iconName: string, label: string) => ReturnType<typeof h>} */
  const link = (id, href, iconName, label) =>
    h("a", { id, class: "control", href }, content(iconName, label));

  const newGame = table.tournament
    ? link("to-tournament", `/tournaments/${table.tournament}`, "trophy", say("to-tournament"))
    : link("new-game-link", `/#${table.game}`, "plus", say("new-game"));
  if (client.isErased) return newGame;

  const isPlaying = table.stage === "playing";
  const hint = {
    id: "hint",
    class: "control",
    disabled: table.turn !== mySides[0] || isSending || !client.hasHelp,
    onclick: onHint,
    // In an opening, the server's refusal gives the reason.
    onDisabledClick: client.hasHelp ? () => toast(say("hint-not-now")) : onHint,
  };
  return [
    control("berserk", "bolt", say("act-berserk")),
    control("takeback", "undo", say("act-takeback")),
    control("redo", "redo", say("act-redo")),
    isPlaying &&
      client.computer !== null &&
      table.engine_help &&
      button(hint, content("bulb", say("hint-ask"))),
    // These two share a position, so the focus stays on the button when one replaces the other.
    control("pause", "pause", say("act-pause")) || control("resume", "play", say("act-resume")),
    control("take_over", "play", say("act-take-over")),
    control("offer_draw", "level-game", say("act-draw")),
    control("abort", "close", say("act-abort")),
    control("resign", "flag", say("act-resign")),
    table.stage === "over" &&
      table.moves.length > 0 &&
      link("to-review", `/r/${table.id}#review`, "chart", say("open-review")),
    control("rematch", "again", say("act-rematch")),
    table.rematch && link("to-rematch", `/t/${table.rematch}`, "again", say("act-to-rematch")),
    nextOpponentButton(client) || ((!isPlaying || table.solo || mySides.length === 0) && newGame),
  ];
}

/**
 * After a win against the computer, the same game against the next opponent.
 * @param {TableClient} client
 */
function nextOpponentButton({ table, mySides: [side], computer }) {
  const next = computer?.next_character;
  if (!next || table.outcome?.winner !== side) return null;
  const seats = { first: "me", second: "me", [opposite(side)]: next.player };
  const terms = { game: table.game, clock: table.clock?.control, opening: table.opening_rule?.name };
  const onclick = () => startGame({ ...terms, ...seats }).catch(showError);
  const label = say("ending-next", { name: next.id === computer.character?.id ? next.strength : next.name });
  return button({ id: "next-opponent", class: "control", onclick }, faceView(next.id), h("span", {}, label));
}

/**
 * During a game, a button that can't be used for now is still shown, so that the others don't move.
 * @param {TableClient} client
 */
function shownActions({ table, mySides }) {
  const shown = new Set(table.can);
  const isPlayer = mySides.length > 0;
  const runsComputers =
    table.is_maker && SIDES.every((side) => !["human", "bot"].includes(table.seats[side].player));
  if (table.stage === "playing" && !table.elsewhere && (isPlayer || runsComputers)) {
    if (!table.tournament) shown.add("takeback");
    shown.add(table.solo ? "redo" : "offer_draw");
  }
  // It would undo the win, and its place on the ladder.
  if (mySides.length === 1 && table.outcome?.winner === mySides[0]) shown.delete("takeback");
  if (isPlayer && !table.clock) shown.delete("pause");
  // Only one of the two is shown: Abort against a person while it is allowed, and otherwise Resign.
  if (shown.has("resign") && shown.has("abort")) shown.delete(table.solo ? "abort" : "resign");
  return shown;
}
