/** The dialog for a whole repertoire: importing, downloading, its depth limit, and deleting it. */

/** @import { View } from "../render.js" */
/** @import { RepertoireClient } from "./repertoire-client.js" */

import { apiUrl, request } from "../api.js";
import { find } from "../dom.js";
import { ask, closeDialog, errorMessage, openDialog, showError, submitHandler } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { button, dialogBody, errorText, field, inputValue, listItems, select, VERBATIM } from "../widgets.js";

const DIALOG = "repertoire-menu";
const DEPTHS = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20];

/** @param {RepertoireClient} client */
export function openMenu(client) {
  const { path } = client;
  /** @type {View} */
  let report = null;
  let problem = "";

  /** @param {string} message */
  function setError(message) {
    problem = message;
    draw();
  }

  const onsubmit = submitHandler(async (value) => {
    const files = [...(find("#import-file", HTMLInputElement).files ?? [])];
    const bodies = files.length > 0 ? files : [new Blob([value("text")])];
    const totals = { games: 0, added: 0, failed: 0 };
    /** @type {string[]} */
    const faults = [];
    report = h("p", {}, say("repertoire-importing"));
    draw();
    try {
      for (const body of bodies) {
        const answer = await request("POST", "/repertoires/{game}/{side}/import", { path, body });
        for (const name of /** @type {const} */ (["games", "added", "failed"])) totals[name] += answer[name];
        faults.push(...answer.faults);
      }
      find("#import-repertoire", HTMLFormElement).reset();
    } finally {
      await client.reload().catch(showError);
      report = totals.games > 0 && [
        h("p", {}, say("repertoire-imported", totals)),
        totals.failed > 0 && [h("p", {}, say("repertoire-failed", totals)), h("ul", {}, listItems(faults))],
      ];
      draw();
    }
  }, setError);

  /** @param {Event} event */
  async function setDepth(event) {
    const body = { depth: Number(inputValue(event)) || null };
    await request("PUT", "/repertoires/{game}/{side}", { path, body });
    await client.recount();
    draw();
  }

  async function clear() {
    const details = h("p", {}, say("repertoire-clear-help", { count: client.summary?.moves ?? 0 }));
    if (!(await ask(say("repertoire-clear-question"), { yes: say("line-delete-yes") }, { details }))) return;
    await request("DELETE", "/repertoires/{game}/{side}", { path });
    closeDialog(DIALOG);
    await client.reload();
  }

  /** @param {unknown} error */
  const fail = (error) => setError(errorMessage(error));

  function draw() {
    const { depth, moves = 0, formats = [] } = client.summary ?? {};
    const depths = [...new Set([...DEPTHS, depth ?? DEPTHS[0]])].sort((one, other) => one - other);
    const depthField = select(
      { id: "depth", value: String(depth ?? ""), onchange: (event) => setDepth(event).catch(fail) },
      [["", say("repertoire-all-moves")], ...depths.map((it) => /** @type {const} */ ([`${it}`, `${it}`]))],
    );
    const downloads = formats.map((format) => {
      const href = apiUrl("/repertoires/{game}/{side}/download", { path, query: { format } });
      const label = say("repertoire-download", { format: format.toUpperCase() });
      return h("a", { class: "button", href, download: true }, label);
    });
    const form = h(
      "form",
      { id: "import-repertoire", class: "stack", onsubmit },
      field(say("repertoire-paste"), h("textarea", { name: "text", rows: 3, ...VERBATIM })),
      field(say("repertoire-file"), h("input", { id: "import-file", type: "file", multiple: true })),
      h(
        "div",
        {},
        errorText(problem),
        h("div", { id: "import-report", role: "status" }, report),
        h("button", { class: "button primary" }, say("repertoire-import")),
      ),
    );
    const remove = button({ id: "clear", onclick: () => clear().catch(fail) }, say("repertoire-clear"));
    const rest = moves > 0 && h("div", { class: "choices" }, downloads, remove);
    render(
      DIALOG,
      dialogBody(DIALOG, say("repertoire-menu"), form, field(say("repertoire-depth"), depthField), rest),
    );
  }
  draw();
  openDialog(DIALOG);
}
