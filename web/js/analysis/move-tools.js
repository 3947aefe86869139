/** The buttons that comment on the move that is shown, and delete it. */

/** @import { AnalysisClient } from "./client.js" */

import { ApiError } from "../api.js";
import { ask, showError } from "../feedback.js";
import { h } from "../render.js";
import { say } from "../strings.js";
import { iconButton } from "../widgets.js";
import { openCommentDialog } from "./comment-dialog.js";
import { moveLabel } from "./notation.js";

/** @param {AnalysisClient} client */
export function moveToolsView(client) {
  const { tree, editable } = client;
  return [
    iconButton(say("comment-title"), "bubble", {
      disabled: editable === 0,
      onclick: () => openCommentDialog(client),
    }),
    // It keeps its place while it is disabled, so that the steps don't shift under a finger.
    iconButton(say("line-delete"), "bin", {
      id: "cut",
      disabled: !tree.isOwnLine(editable),
      onclick: () => deleteShownMove(client).catch(showError),
    }),
  ];
}

/**
 * Asks first if more than the one move would go. The server counts, since another tab may have added some.
 * @param {AnalysisClient} client
 */
async function deleteShownMove(client) {
  const { tree, editable } = client;
  const moves = tree.movesTo(editable);
  try {
    await client.deleteMove(moves, true);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "line_has_more")) throw error;
    const question = say("line-delete-question", { move: moveLabel(tree.nodes[editable], true) });
    const details = h("p", {}, error.message);
    if (await ask(question, { yes: say("line-delete-yes") }, { details }))
      await client.deleteMove(moves, false);
  }
}
