/** DOM helpers, mostly for the board element. Panels are drawn with `render.js`. */

/**
 * An element of the page, which must exist.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Whether a key is meant for a field or a dialog, rather than for the page.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target }) {
  return target instanceof Element && target.closest("input, textarea, select, dialog, .chooser") !== null;
}

/**
 * Sets an attribute, or removes it when there is no value.
 * @param {Element} target
 * @param {string} name
 * @param {string | false | null | undefined} value
 */
export function setAttribute(target, name, value) {
  if (typeof value !== "string") target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/**
 * The JSON that the server left in a `data-` attribute.
 * @param {HTMLElement} holder
 * @param {string} name
 * @returns {any} The caller states its type.
 */
export function readData(holder, name) {
  return JSON.parse(holder.dataset[name] ?? "null");
}

/**
 * The key as an English keyboard has it, whatever script this one is set to.
 * @param {KeyboardEvent} event
 */
export function latinKey({ key, code, shiftKey }) {
  if (!/^\p{L}$/u.test(key)) return key;
  const printed = { BracketLeft: "[", BracketRight: "]" }[code] ?? code.match(/^Key(.)$/)?.[1];
  const letter = /^[a-z]$/i.test(key) ? key : (printed ?? key);
  return shiftKey ? letter.toUpperCase() : letter.toLowerCase();
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
