/** The box that imports games, pasted or as files. */

import { ApiError, request } from "../api.js";
import { find } from "../dom.js";
import { errorMessage, submitHandler } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { button, errorText, inputValue, listItems, select, VERBATIM } from "../widgets.js";
import { MENU } from "./menu.js";

const POLL_MS = 700;

const form = find("#import", HTMLFormElement);
const state = {
  text: "",
  /** @type {File[]} They are kept after a failure, so that pressing Import is enough to try again. */
  files: [],
  /** @type {AbortController | null} Stops the import that is running. */
  running: null,
  summary: "",
  /** @type {string[]} */
  faults: [],
  error: "",
};

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  render(form, importView(state), () => find(".primary", HTMLElement, form).focus());
}

/** @param {() => void} onImported Called whenever games may have been added. */
export function startImportBox(onImported) {
  form.onsubmit = submitHandler(
    (value) => runImport(value("game")).finally(onImported),
    (error) => update({ error }),
  );
  // The whole page takes a drop, because a file that missed the box would make the browser leave the page.
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      form.toggleAttribute("data-hovered", kind === "dragover");
      if (kind === "drop") importFiles(event.dataTransfer.files);
    });
  }
  update({});
}

/** @param {FileList | null} chosen */
function importFiles(chosen) {
  if (!chosen?.length) return;
  form.scrollIntoView({ block: "nearest" });
  if (state.running) return update({ error: say("import-running") });
  update({ files: [...chosen] });
  form.requestSubmit();
}

/** @param {string} game */
async function runImport(game) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const isPasted = state.files.length === 0;
  const body = new FormData();
  body.append("id", id);
  body.append("game", game);
  for (const file of isPasted ? [new File([state.text], "pasted")] : state.files) body.append("file", file);

  const running = new AbortController();
  update({ running, summary: say("importing"), faults: [] });
  const poll = setInterval(() => showProgress(id, running), POLL_MS);
  try {
    const result = await request("POST", "/imports", { body, signal: running.signal });
    const text = isPasted && result.failed === 0 ? "" : state.text;
    update({ files: [], text, summary: describeCounts(result), faults: result.faults });
    if (result.added + result.known === 1 && result.failed === 0) location.assign(`/r/${result.first}`);
  } catch (error) {
    const isInterrupted = error instanceof ApiError && error.code === "network";
    const cause = running.signal.aborted ? say("import-stopped") : say("import-interrupted");
    running.abort();
    update({ summary: isInterrupted ? `${cause} ${await stopAndDescribe(id)}` : "" });
    if (!isInterrupted) throw error;
  } finally {
    clearInterval(poll);
    update({ running: null });
  }
}

/**
 * @param {string} id
 * @param {AbortController} running
 */
async function showProgress(id, running) {
  const counts = await request("GET", "/imports/{id}", { path: { id } }).catch(() => null);
  if (counts && counts.added + counts.known > 0 && state.running === running && !running.signal.aborted)
    update({ summary: `${say("importing")} ${describeCounts(counts)}` });
}

/**
 * Makes sure that the server stores no more of an import, and says what it has kept.
 * @param {string} id
 */
async function stopAndDescribe(id) {
  try {
    const counts = await request("POST", "/imports/{id}/stop", { path: { id } });
    return `${describeCounts(counts)} ${say("import-again")}`;
  } catch (error) {
    return `${errorMessage(error)} ${say("import-kept-unknown")} ${say("import-again")}`;
  }
}

/** @param {{added: number, known: number, failed?: number}} counts */
function describeCounts({ added, known, failed = 0 }) {
  const sentences = [
    say("import-added", { count: added }),
    known > 0 && say("import-known", { count: known }),
    failed > 0 && say("import-failed", { count: failed }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Event} event */
function onFilesChosen(event) {
  const picker = /** @type {HTMLInputElement} */ (event.target);
  importFiles(picker.files);
  // Choosing the same files again must fire the event again.
  picker.value = "";
}

/** @param {typeof state} state */
function importView({ text, running, summary, faults, error }) {
  const box = { rows: 3, "aria-labelledby": "import-heading", placeholder: say("import-hint") };
  const games = MENU.flatMap(({ sizes }) => sizes);
  const onclick = () => find("[type=file]", HTMLInputElement, form).click();
  return [
    h("textarea", {
      ...VERBATIM,
      ...box,
      value: text,
      oninput: (event) => update({ text: inputValue(event), files: [] }),
    }),
    h(
      "div",
      { class: "toolbar" },
      select({ name: "game", "aria-label": say("import-game") }, [["", say("import-any-game")], ...games]),
      h("input", { type: "file", multiple: true, hidden: true, onchange: onFilesChosen }),
      button({ id: "import-choose", disabled: running !== null, onclick }, say("import-choose")),
      h("button", { class: "button primary", "aria-disabled": running !== null }, say("import-go")),
      running && button({ id: "import-stop", onclick: () => running.abort() }, say("import-stop")),
    ),
    h(
      "div",
      {},
      errorText(error),
      h("div", { id: "import-report", role: "status" }, h("p", {}, summary), h("ul", {}, listItems(faults))),
    ),
  ];
}
