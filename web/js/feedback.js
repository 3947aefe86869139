/** Toasts, errors, questions and form submissions. */

/** @import { Props, View } from "./render.js" */

import { ApiError } from "./api.js";
import { find } from "./dom.js";
import { h, render } from "./render.js";
import { say } from "./strings.js";
import { button } from "./widgets.js";

const TOAST_MS = 5000;

let toastTimer = 0;

/**
 * @param {string} text
 * @param {number} [milliseconds]
 */
export function toast(text, milliseconds = TOAST_MS) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismissToast, milliseconds);
  // The new key makes a new element, so a screen reader reads a repeated text again.
  render("toasts", h("p", { key: toastTimer, class: "toast" }, text));
}

export function dismissToast() {
  render("toasts", null);
}

/**
 * The message of an `ApiError`. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function errorMessage(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** @param {unknown} error */
export function showError(error) {
  toast(errorMessage(error));
}

/**
 * A submit listener that handles one submission at a time.
 * @param {(field: (name: string) => string) => Promise<unknown>} handle
 * @param {(message: string) => void} [setError] Shows the form's error, in place of a toast. "" clears it.
 * @returns {(event: SubmitEvent) => Promise<void>}
 */
export function submitHandler(handle, setError) {
  return async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const fields = new FormData(form);
    setError?.("");
    try {
      await handle((name) => String(fields.get(name) ?? ""));
    } catch (error) {
      (setError ?? toast)(errorMessage(error));
    } finally {
      form.removeAttribute("aria-busy");
    }
  };
}

/**
 * Handles the box in which a move is typed.
 * @param {(text: string) => Promise<unknown>} handle
 */
export function onTypedMove(handle) {
  const box = find("#typed", HTMLInputElement);
  find("#typing", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const text = box.value.normalize("NFKC").trim();
    box.value = "";
    if (text !== "") handle(text).catch(showError);
  };
}

/**
 * A read-only field with a button that copies it.
 * @param {Props & {id: string}} props The field's.
 * @param {string} label The button's.
 * @param {Props} [buttonProps]
 */
export function copyField(props, label, buttonProps) {
  const onclick = () => {
    find(`#${props.id}`, HTMLInputElement).select();
    // `navigator.clipboard` doesn't exist on plain HTTP at a LAN address; this works everywhere.
    if (document.execCommand("copy")) toast(say("copied"));
  };
  const input = h("input", { readonly: true, ...props });
  return h("div", { class: "inline-form" }, input, button({ onclick, ...buttonProps }, label));
}

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  return dialog;
}

/** @param {string} id */
export function closeDialog(id) {
  find(`#${id}`, HTMLDialogElement).close();
}

/**
 * Asks a question in a modal dialog.
 * @template {string} Answer
 * @param {string} question
 * @param {Record<Answer, string>} answers The label of each. The last is the main one.
 * @param {{details?: View, cancel?: string}} [options]
 * @returns {Promise<Answer | null>} Null if the person cancels.
 */
export async function ask(question, answers, { details, cancel = say("choose-cancel") } = {}) {
  const buttons = [["no", cancel], ...Object.entries(answers)].map(([value, label], index, all) => {
    const style = index === all.length - 1 ? "button primary" : "button";
    return h("button", { key: value, id: `confirm-${value}`, class: style, value }, label);
  });
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("h2", { id: "confirm-question" }, question),
    h("div", { id: "confirm-details", class: "stack" }, details),
    h("div", { class: "buttons" }, buttons),
  );
  render("confirm", form);
  const dialog = openDialog("confirm");
  dialog.returnValue = "no";
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue in answers ? /** @type {Answer} */ (dialog.returnValue) : null;
}
