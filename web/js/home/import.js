/** The box that imports games, pasted or as files. */

import { ApiError, request } from "../api.js";
import { find, readData } from "../dom.js";
import { errorMessage, submitHandler, toast } from "../feedback.js";
import { identity } from "../identity.js";
import { h, render } from "../render.js";
import { loadStored, saveStored } from "../storage.js";
import { displayName, say } from "../strings.js";
import { button, errorText, iconButton, inputValue, listItems, select, VERBATIM } from "../widgets.js";
import { MENU } from "./menu.js";

const POLL_MS = 700;

const form = find("#import", HTMLFormElement);
const languageNames = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
/** @type {[string, string][]} */
const LETTERS = readData(form, "letters").map((/** @type {string[]} */ [code, pieces]) => [
  code,
  `${languageNames.of(code)} (${pieces})`,
]);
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

/** Brings the progress, the result or the refusal into view, while the person is at the box. */
function revealReport() {
  if ((state.error || state.summary) && form.contains(document.activeElement))
    find(state.error ? ".problem" : "#import-report p", HTMLElement, form).scrollIntoView({
      block: "nearest",
    });
}

/**
 * @param {() => void} onImported Called whenever games may have been added.
 * @param {(text: string) => void} showNotice
 */
export function startImportBox(onImported, showNotice) {
  addEventListener("pageshow", async () => {
    const { id } = loadStored(`import-${identity.key}`);
    if (!id) return;
    saveStored(`import-${identity.key}`, {});
    showNotice(`${say("import-left")} ${await stopAndDescribe(id, { mayHaveExpired: true })}`);
    onImported();
  });
  // Imported games fill the list above the box, and would push its report off the screen.
  new ResizeObserver(revealReport).observe(find("#my-games", HTMLElement));
  form.onsubmit = submitHandler(
    (value) => runImport(value("game"), value("letters")).finally(onImported),
    (error) => {
      update({ error });
      revealReport();
    },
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

/**
 * @param {string} game
 * @param {string} letters
 */
async function runImport(game, letters) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const isPasted = state.files.length === 0;
  const body = new FormData();
  body.append("id", id);
  body.append("game", game);
  body.append("letters", letters);
  if (isPasted) body.append("collection", "");
  for (const file of isPasted ? [new File([state.text], "pasted")] : state.files) body.append("file", file);

  const running = new AbortController();
  update({ running, summary: say("importing"), faults: [] });
  find(".primary", HTMLElement, form).focus({ preventScroll: true });
  revealReport();
  const guard = guardAgainstLeaving(id);
  const poll = setInterval(() => showProgress(id, running), POLL_MS);
  try {
    const result = await request("POST", "/imports", { body, signal: running.signal });
    guard.abort();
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
    guard.abort();
    update({ running: null });
    revealReport();
  }
}

/**
 * Leaving the page ends an import. So the browser asks first, and the person's next home page reports on it.
 * @param {string} id
 * @returns {AbortController} Ends the guard.
 */
function guardAgainstLeaving(id) {
  const [{ key }, guard] = [identity, new AbortController()];
  const options = { signal: guard.signal };
  // Once someone else has taken over, the earlier person's page must go.
  const isStillHere = () => identity.key === key && !identity.isOutdated;
  addEventListener("beforeunload", (event) => isStillHere() && event.preventDefault(), options);
  addEventListener("pagehide", () => saveStored(`import-${key}`, { id }), options);
  return guard;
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
 * @param {{mayHaveExpired?: boolean}} [options] The server forgets old imports, and then counts nothing.
 */
async function stopAndDescribe(id, { mayHaveExpired = false } = {}) {
  try {
    const counts = await request("POST", "/imports/{id}/stop", { path: { id } });
    const isUnknown = mayHaveExpired && counts.added + counts.known === 0;
    return `${isUnknown ? say("import-kept-unknown") : describeCounts(counts)} ${say("import-again")}`;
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

/**
 * The files that Import will send in place of the text.
 * @param {File[]} files
 * @param {boolean} isRunning
 */
function filesView(files, isRunning) {
  const items = files.map((file) => {
    const onclick = () => update({ files: files.filter((other) => other !== file) });
    const label = say("import-remove", { name: displayName(file.name) });
    return h(
      "li",
      { class: "import-file" },
      h("bdi", {}, file.name),
      !isRunning && iconButton(label, "close", { onclick }),
    );
  });
  return h(
    "div",
    { id: "import-files" },
    h("p", { class: "muted" }, say("import-files")),
    h("ul", {}, items),
  );
}

/** @param {typeof state} state */
function importView({ text, files, running, summary, faults, error }) {
  const box = { rows: 3, "aria-labelledby": "import-heading", placeholder: say("import-hint") };
  const games = MENU.flatMap(({ sizes }) => sizes);
  const onclick = () => find("[type=file]", HTMLInputElement, form).click();
  const onDisabledClick = () => toast(say("import-running"));
  return [
    h("textarea", {
      ...VERBATIM,
      ...box,
      value: text,
      oninput: (event) => update({ text: inputValue(event), files: [] }),
    }),
    files.length > 0 && filesView(files, running !== null),
    h(
      "div",
      { class: "toolbar" },
      select({ name: "game", "aria-label": say("import-game") }, [["", say("import-any-game")], ...games]),
      select({ name: "letters", "aria-label": say("import-letters") }, [
        ["", say("import-any-letters")],
        ...LETTERS,
      ]),
      h("input", { type: "file", multiple: true, hidden: true, onchange: onFilesChosen }),
      button(
        { id: "import-choose", disabled: running !== null, onclick, onDisabledClick },
        say("import-choose"),
      ),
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
