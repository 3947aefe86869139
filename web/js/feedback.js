/** Telling a person what came of what they did. */

import { Refusal } from "./api.js";
import { element, find } from "./dom.js";
import { say } from "./strings.js";

const TOAST_MS = 5000;

/**
 * @param {string} text
 * @param {number} [milliseconds]
 */
export function toast(text, milliseconds = TOAST_MS) {
  const note = element("p", { class: "toast" }, text);
  find("#toasts", HTMLElement).replaceChildren(note);
  setTimeout(() => note.remove(), milliseconds);
}

/**
 * Shows a refusal. Any other error is a bug, and is passed on.
 * @param {unknown} error
 * @param {Element | null} [place] Where to show it, if not as a toast.
 */
export function showRefusal(error, place) {
  if (!(error instanceof Refusal)) throw error;
  if (place) place.textContent = error.message;
  else toast(error.message);
}

/**
 * Handles a form, one submission at a time, and shows a refusal in its `.problem` if it has one.
 * @param {HTMLFormElement} form
 * @param {(field: (name: string) => string) => Promise<void>} handle
 */
export function onSubmit(form, handle) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    const [fields, problem] = [new FormData(form), form.querySelector(".problem")];
    problem?.replaceChildren();
    try {
      await handle((name) => String(fields.get(name) ?? ""));
    } catch (error) {
      showRefusal(error, problem);
    } finally {
      form.ariaBusy = "false";
    }
  });
}

/**
 * @param {HTMLElement} button
 * @param {HTMLInputElement} field
 */
export function copyOnClick(button, field) {
  button.addEventListener("click", () => {
    field.select();
    // `navigator.clipboard` doesn't exist on plain HTTP at a LAN address; this works everywhere.
    if (document.execCommand("copy")) toast(say("copied"));
  });
}

/**
 * Asks before something that a slip must not do.
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 */
export async function confirmed(question, yes, no) {
  const dialog = find("#confirm", HTMLDialogElement);
  for (const [part, text] of Object.entries({ question, yes, no }))
    find(`#confirm-${part}`, HTMLElement).textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "yes";
}

/**
 * Handles the box in which a move is typed.
 * @param {(move: string) => Promise<void>} handle
 */
export function onTypedMove(handle) {
  const box = find("#typed", HTMLInputElement);
  onSubmit(find("#typing", HTMLFormElement), async () => {
    const move = box.value.trim();
    box.value = "";
    if (move !== "") await handle(move);
  });
}
