/** The few ways in which scripts touch a page. Text only ever goes in as text. */

/**
 * The element that a template promises.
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
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function findAll(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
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
 * Leaves unchanged text alone, so that neither a selection nor a screen reader is disturbed.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Fills a list with lines of text, changing only the items that differ.
 * @param {HTMLElement} list
 * @param {string[]} lines
 */
export function setLines(list, lines) {
  while (list.childElementCount > lines.length) list.lastElementChild?.remove();
  for (const [index, line] of lines.entries())
    setText(list.children[index] ?? list.appendChild(element("li")), line);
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
 */
export function embedded(holder, name) {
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
 * Scrolls a list alone to one of its items: on a phone, scrolling the page would take the board away.
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 */
export function scrollWithin(list, item) {
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function drawn(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string} name One of the page's icons. */
export function icon(name) {
  const holder = drawn("svg", { class: "icon", "aria-hidden": "true" });
  holder.append(drawn("use", { href: `#${name}` }));
  return holder;
}
