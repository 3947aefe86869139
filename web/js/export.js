/** The dialog that downloads a game, copies the position that is shown, or opens it elsewhere. */

/** @import { Download, ReviewState } from "#api" */

import { apiUrl, request } from "./api.js";
import { downloadList } from "./downloads.js";
import { copyField, openDialog, showError } from "./feedback.js";
import { wantsShort } from "./preferences.js";
import { h, render } from "./render.js";
import { say } from "./strings.js";
import { checkbox, dialogBody, iconButton } from "./widgets.js";

/**
 * @param {{id: string, game: string, start: string}} game
 * @param {() => string[]} shownMoves The moves that lead to the position that is shown.
 * @param {ReviewState | null} [review] Given by a page that shows the review, whose download then holds it.
 */
export function exportButton(game, shownMoves, review) {
  const onclick = () => openExport(game, shownMoves(), review).catch(showError);
  return iconButton(say("export-title"), "download", { id: "export-open", onclick });
}

/**
 * @param {{id: string, game: string, start: string}} game
 * @param {string[]} moves
 * @param {ReviewState | null} [shownReview]
 */
async function openExport({ id, game, start }, moves, shownReview) {
  const [{ position }, downloads, review] = await Promise.all([
    request("POST", "/positions", { body: { game, position: start, moves } }),
    request("GET", "/games/{id}/downloads", { path: { id } }),
    // A game whose review is refused can still be downloaded.
    shownReview === undefined
      ? request("GET", "/games/{id}/review", { path: { id } }).catch(() => null)
      : shownReview,
  ]);
  const encoded = encodeURIComponent(position);
  const wording = wantsShort(review?.beginner ?? false) ? "short" : "full";

  /** @param {boolean} hasReview */
  function drawDownloads(hasReview) {
    const urlOf = (/** @type {string} */ format) =>
      apiUrl("/games/{id}/download", { path: { id }, query: { format, review: hasReview ? wording : null } });
    const onchange = () => drawDownloads(!hasReview);
    render("export-files", [
      say("export-download"),
      review?.review && checkbox(say("export-review"), { id: "export-review", checked: hasReview, onchange }),
      downloadList(downloads, urlOf, (download) => describeLoss(download, hasReview)),
    ]);
  }

  const view = dialogBody(
    "export",
    say("export-title"),
    h(
      "div",
      { class: "field" },
      h("label", { for: "export-position" }, say("export-position")),
      copyField({ id: "export-position", value: position }, say("export-copy")),
    ),
    h("a", { class: "button primary", href: `/#${game}/${encoded}` }, say("export-continue")),
    h(
      "div",
      { class: "choices" },
      location.pathname !== `/r/${id}` &&
        h("a", { class: "button", href: `/r/${id}#${moves.length}` }, say("open-analysis")),
      h("a", { class: "button", href: `/editor/${game}#${encoded}` }, say("open-editor")),
    ),
    h("div", { id: "export-files", class: "field" }),
  );
  render("export", view);
  drawDownloads(Boolean(shownReview?.review));
  openDialog("export");
}

/**
 * @param {Download} download
 * @param {boolean} hasReview
 */
function describeLoss({ games, loses_notes, holds_notes }, hasReview) {
  if (games === 0) return say("download-cannot-hold");
  return loses_notes > 0 || (hasReview && !holds_notes) ? say("download-loses-notes") : say("download-whole");
}
