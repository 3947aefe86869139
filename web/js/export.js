/** The dialog that downloads a game, copies the position that is shown, or opens it elsewhere. */

/** @import { Download } from "#api" */

import { apiUrl, request } from "./api.js";
import { downloadList } from "./downloads.js";
import { copyField, openDialog, showError } from "./feedback.js";
import { h, render } from "./render.js";
import { say } from "./strings.js";
import { dialogBody, iconButton } from "./widgets.js";

/**
 * @param {{id: string, game: string, start: string}} game
 * @param {() => string[]} shownMoves The moves that lead to the position that is shown.
 */
export function exportButton(game, shownMoves) {
  const onclick = () => openExport(game, shownMoves()).catch(showError);
  return iconButton(say("export-title"), "download", { id: "export-open", onclick });
}

/**
 * @param {{id: string, game: string, start: string}} game
 * @param {string[]} moves
 */
async function openExport({ id, game, start }, moves) {
  const [{ position }, downloads] = await Promise.all([
    request("POST", "/positions", { body: { game, position: start, moves } }),
    request("GET", "/games/{id}/downloads", { path: { id } }),
  ]);
  const encoded = encodeURIComponent(position);
  const urlOf = (/** @type {string} */ format) =>
    apiUrl("/games/{id}/download", { path: { id }, query: { format } });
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
    h("div", { class: "field" }, say("export-download"), downloadList(downloads, urlOf, describeLoss)),
  );
  render("export", view);
  openDialog("export");
}

/** @param {Download} download */
function describeLoss({ games, loses_notes }) {
  if (games === 0) return say("download-cannot-hold");
  return loses_notes > 0 ? say("download-loses-notes") : say("download-whole");
}
