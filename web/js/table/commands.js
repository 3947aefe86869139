/** The box in which moves, questions and actions are typed. */

/** @import { SimpleAction } from "#api" */
/** @import { Board } from "../board/board.js" */
/** @import { TableClient } from "./client.js" */

import { find, isTyping } from "../dom.js";
import { errorMessage, onTypedMove, openDialog } from "../feedback.js";
import { say } from "../strings.js";
import { answerTo, confirmAndAct } from "./controls.js";
import { questions } from "./questions.js";

/** @type {Map<string, SimpleAction>} */
const ACTIONS = new Map([
  ["resign", "resign"],
  ["abort", "abort"],
  ["draw", "offer_draw"],
  ["takeback", "takeback"],
  ["undo", "takeback"],
  ["redo", "redo"],
  ["pause", "pause"],
  ["resume", "resume"],
  ["rematch", "rematch"],
  ["claim", "claim_win"],
]);

/**
 * @param {TableClient} client
 * @param {Board} board
 * @param {(text: string) => void} showAnswer
 * @param {Record<string, (about: string) => void>} pageCommands The commands that the page itself carries out.
 */
export function enableCommands(client, board, showAnswer, pageCommands) {
  const help = () => openDialog("keys");
  const answers = new Map(Object.entries(questions(client, board)));
  /** @type {Map<string, (about: string) => void>} */
  const commands = new Map(Object.entries({ ...pageCommands, help, "?": help }));

  /** @param {string} line */
  async function run(line) {
    const [word, about = ""] = line.toLowerCase().split(/\s+/);
    const [answer, command, action] = [answers.get(word), commands.get(word), ACTIONS.get(word)];
    showAnswer(answer?.(about) ?? "");
    if (answer) return;
    if (command) command(about);
    else if (action) await confirmAndAct(client, action);
    else if (word !== "accept" && word !== "decline") await client.play(line);
    else {
      const { offers, seats } = client.table;
      const offer = offers.find(({ by }) => !seats[by].yours) ?? offers[0];
      if (offer) await client.act(answerTo(offer, word, client.table));
      else showAnswer(say("nothing-offered"));
    }
  }

  onTypedMove((line) => run(line).catch((error) => showAnswer(errorMessage(error))));
  document.addEventListener("keydown", (event) => {
    if (isTyping(event) || !["?", ":"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === ":") find("#typed", HTMLInputElement).focus();
    else help();
  });
}
