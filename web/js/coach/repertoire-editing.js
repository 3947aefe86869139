/** The buttons that comment on a repertoire's move, and delete it. */

/** @import { RepertoireClient } from "./repertoire-client.js" */

import { moveLabel } from "../analysis/notation.js";
import { ApiError } from "../api.js";
import { ask, closeDialog, openDialog, showError, submitHandler } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { dialogBody, errorText, field, iconButton, inputValue } from "../widgets.js";

const LONGEST_COMMENT = 20_000;

/** @type {Map<string, string>} Texts that were typed and not saved, by the moves that lead to them. */
const drafts = new Map();

/** @param {RepertoireClient} client */
export function editingButtons(client) {
  return [
    iconButton(say("comment-title"), "bubble", { id: "annotate", onclick: () => openComment(client) }),
    iconButton(say("repertoire-delete"), "bin", {
      id: "cut",
      // The game's own start stands for the whole repertoire, which the menu deletes.
      disabled:
        !client.position?.last ||
        !(client.lastPly || client.summary?.other_starts.includes(client.position.start)),
      onclick: () => deleteMove(client).catch(showError),
    }),
  ];
}

/** @param {RepertoireClient} client */
function nameOfMove({ lastPly }) {
  return lastPly ? moveLabel({ ply: lastPly }, true) : say("first-position");
}

/**
 * Asks first if more than the one move would go.
 * @param {RepertoireClient} client
 */
async function deleteMove(client) {
  try {
    await client.deleteMove(true);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "line_has_more")) throw error;
    const question = say("line-delete-question", { move: nameOfMove(client) });
    const details = h("p", {}, error.message);
    if (await ask(question, { yes: say("line-delete-yes") }, { details })) await client.deleteMove(false);
  }
}

/** @param {RepertoireClient} client */
function openComment(client) {
  const stored = () => client.position?.last?.comment ?? "";
  const [key, original] = [client.moves.join(" "), stored()];
  const onsubmit = submitHandler(async (value) => {
    await client.save({ comment: value("comment"), previous_comment: stored() });
    drafts.delete(key);
    closeDialog("comment");
  }, draw);

  /** @param {string} error */
  function draw(error) {
    const hasChanged = stored() !== original;
    const box = h("textarea", {
      name: "comment",
      rows: 5,
      dir: "auto",
      maxlength: LONGEST_COMMENT,
      autofocus: true,
      value: drafts.get(key) ?? original,
      oninput: (event) => drafts.set(key, inputValue(event)),
    });
    const other = [h("p", {}, say("comment-other")), h("blockquote", { dir: "auto" }, stored())];
    const form = h(
      "form",
      { key, class: "stack", onsubmit },
      field(client.lastPly ? say("comment-on", { move: nameOfMove(client) }) : nameOfMove(client), box),
      h("p", { class: "muted" }, say("comment-help")),
      h(
        "div",
        {},
        errorText(error),
        h("div", { id: "other-comment", role: "status" }, hasChanged && other),
        h("button", { class: "button primary" }, hasChanged ? say("comment-replace") : say("profile-save")),
      ),
    );
    render("comment", dialogBody("comment", say("comment-title"), form));
  }
  draw("");
  openDialog("comment");
}
