/** The box that takes games, pasted or as files. */

import { request } from "../api.js";
import { find, setLines, setText } from "../dom.js";
import { onSubmit } from "../feedback.js";
import { say } from "../strings.js";

/** @param {() => void} onImported */
export function useImporting(onImported) {
  const form = find("#import", HTMLFormElement);
  const [box, picker] = [
    find("textarea", HTMLTextAreaElement, form),
    find("[type=file]", HTMLInputElement, form),
  ];
  const [summary, faults] = [find("#import-report p", HTMLElement), find("#import-report ul", HTMLElement)];
  /** @type {File[]} Kept after a refusal, so that choosing the game is enough to try again. */
  let files = [];

  /** @param {FileList | null | undefined} chosen */
  function take(chosen) {
    if (!chosen?.length) return;
    files = [...chosen];
    form.scrollIntoView({ block: "nearest" });
    form.requestSubmit();
  }

  find("#import-choose", HTMLElement).onclick = () => picker.click();
  picker.onchange = () => {
    take(picker.files);
    picker.value = "";
  };
  box.oninput = () => {
    files = [];
  };
  // A file that misses the box would make the browser leave the page.
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      form.toggleAttribute("data-hovered", kind === "dragover");
      if (kind === "drop") take(event.dataTransfer.files);
    });
  }

  onSubmit(form, async (field) => {
    const isPasted = files.length === 0;
    const upload = new FormData();
    upload.append("game", field("game"));
    for (const file of isPasted ? [new File([box.value], "pasted")] : files) upload.append("file", file);
    setText(summary, say("importing"));
    setLines(faults, []);
    const answer = await request("POST", "/imports", upload).finally(() => setText(summary, ""));

    files = [];
    if (isPasted && answer.failed === 0) box.value = "";
    if (answer.added + answer.known === 1 && answer.failed === 0)
      return location.assign(`/r/${answer.first}`);
    const counts = ["added", "known", "failed"].filter((kind) => kind === "added" || answer[kind] > 0);
    setText(summary, counts.map((kind) => say(`import-${kind}`, { count: answer[kind] })).join(" "));
    setLines(faults, answer.faults);
    onImported();
  });
}
