/** @import { AnalysisClient } from "./client.js" */

import { closeDialog, openDialog, submitHandler } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { dialogBody, errorText, field, inputValue } from "../widgets.js";
import { moveLabel } from "./notation.js";

const LONGEST_COMMENT = 2000;

/** @type {Map<string, string>} Texts that were typed and not saved, by the moves that lead to them. */
const drafts = new Map();

/**
 * Opens the box for the viewer's own comment on the move that is shown.
 * @param {AnalysisClient} client
 */
export function openCommentDialog(client) {
  const [index, moves] = [client.editable, client.tree.movesTo(client.editable)];
  const [node, key] = [client.tree.nodes[index], moves.join(" ")];
  const original = node.own_comment ?? "";
  const stored = () => client.tree.nodes[index]?.own_comment ?? "";
  const onsubmit = submitHandler(async (value) => {
    await client.comment(moves, value("comment").trim(), stored());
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
    const other = stored()
      ? [h("p", {}, say("comment-other")), h("blockquote", { dir: "auto" }, stored())]
      : h("p", {}, say("comment-other-removed"));
    const form = h(
      "form",
      { key, class: "stack", onsubmit },
      field(say("comment-on", { move: moveLabel(node, true) }), box),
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
