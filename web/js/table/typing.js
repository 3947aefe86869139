/** The box in which moves, questions and actions are typed. */

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "./session.js" */

import { Refusal } from "../api.js";
import { element, find, isTyping } from "../dom.js";
import { say } from "../strings.js";
import { answerTo, sendConfirmed } from "./controls.js";
import { questions } from "./questions.js";

/** @type {Map<string, string>} */
const ACTIONS = new Map(
  Object.entries({
    resign: "resign",
    abort: "abort",
    draw: "offer_draw",
    takeback: "takeback",
    undo: "takeback",
    redo: "redo",
    pause: "pause",
    resume: "resume",
    rematch: "rematch",
    claim: "claim_win",
  }),
);

/**
 * Shows an answer under the box. It is a new element each time, so a repeated one is read again.
 * @param {string} text
 */
export function tell(text) {
  find("#answer", HTMLElement).replaceChildren(element("span", {}, text));
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {Record<string, () => void>} errands What the page itself can be asked to do.
 */
export function useTyping(session, board, errands) {
  const box = find("#typed", HTMLInputElement);
  const help = () => find("#keys", HTMLDialogElement).showModal();
  const asked = new Map(Object.entries(questions(session, board)));
  const chores = new Map(Object.entries({ ...errands, help, "?": help }));

  /** @param {string} line */
  async function obey(line) {
    const [word, about = ""] = line.toLowerCase().split(/\s+/);
    const [question, chore, action] = [asked.get(word), chores.get(word), ACTIONS.get(word)];
    if (question) tell(question(about));
    else if (chore) chore();
    else if (action) await sendConfirmed(session, action);
    else if (word !== "accept" && word !== "decline") await session.play(line);
    else {
      const { offers, seats } = session.table;
      const offer = offers.find(({ by }) => !seats[by].yours) ?? offers[0];
      if (offer) await session.act(answerTo(offer, word, session.table));
      else tell(say("nothing-offered"));
    }
  }

  find("#typing", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const line = box.value.normalize("NFKC").trim();
    box.value = "";
    tell("");
    if (line === "") return;
    obey(line).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      tell(error.message);
    });
  };

  document.addEventListener("keydown", (event) => {
    if (isTyping(event) || !["?", ":"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === ":") box.focus();
    else help();
  });
}
