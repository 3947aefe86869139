/** The editor's controls for what a position holds besides its pieces. Each game describes its own. */

/** @import { ResponseOf } from "#api" */

import { h } from "../render.js";
import { say } from "../strings.js";
import { checkbox, field, inputValue, select } from "../widgets.js";

/** @typedef {ResponseOf<"/positions", "POST">["fields"][number]} Field */

/**
 * @param {Field[]} fields
 * @param {(fields: Field[]) => void} onChange
 */
export function fieldsView(fields, onChange) {
  const controls = fields.map((one) => {
    const setValue = (/** @type {string} */ value) =>
      onChange(fields.map((other) => (other === one ? { ...one, value } : other)));
    return h("div", { key: one.name, class: "contents" }, controlView(one, setValue));
  });
  return fields.length > 0 && h("div", { id: "position-fields" }, controls);
}

/**
 * @param {Field} described
 * @param {(value: string) => void} setValue
 */
function controlView({ name, label, value, control }, setValue) {
  const onchange = (/** @type {Event} */ event) => setValue(inputValue(event));
  if (control.type === "checkbox")
    return checkbox(label, { name, checked: value !== "", onchange: () => setValue(value ? "" : "on") });
  if (control.type === "select") {
    const options = control.options.map((option) => /** @type {const} */ ([option, option]));
    return field(label, select({ name, value, onchange }, [["", say("setup-none")], ...options]));
  }
  // The server's answer must not overwrite a number that is being typed.
  const isTyping = document.activeElement?.getAttribute("name") === name;
  const range = { type: "number", min: control.min, max: control.max };
  return field(label, h("input", { name, ...range, ...(!isTyping && { value }), oninput: onchange }));
}
