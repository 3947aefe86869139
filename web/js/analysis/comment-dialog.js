/** @import { AnalysisClient } from "./client.js" */

import { closeDialog, openDialog, submitHandler } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { dialogBody, errorText, field } from "../widgets.js";
import { moveLabel } from "./move-tree.js";

const LONGEST_COMMENT = 2000;

/**
 * Opens the box for the viewer's own comment on the move that is shown.
 * @param {AnalysisClient} client
 */
export function openCommentDialog(client) {
  const [node, moves] = [client.tree.nodes[client.editable], client.tree.movesTo(client.editable)];
  const onsubmit = submitHandler(async (value) => {
    await client.comment(moves, value("comment").trim());
    closeDialog("comment");
  }, draw);

  /** @param {string} error */
  function draw(error) {
    // The key keeps an unsaved text if the box is closed and opened again on the same move.
    const box = { name: "comment", rows: 5, dir: "auto", maxlength: LONGEST_COMMENT, autofocus: true };
    const form = h(
      "form",
      { key: moves.join(" "), class: "stack", onsubmit },
      field(
        say("comment-on", { move: moveLabel(node, true) }),
        h("textarea", { ...box, defaultValue: node.own_comment ?? "" }),
      ),
      h("p", { class: "muted" }, say("comment-help")),
      h("div", {}, errorText(error), h("button", { class: "button primary" }, say("profile-save"))),
    );
    render("comment", dialogBody("comment", say("comment-title"), form));
  }
  draw("");
  openDialog("comment");
}
