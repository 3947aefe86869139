import { embedded } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const PATTERNS = embedded(document.body, "strings");

/**
 * A message from `locales/{language}/scripts.ftl`.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function say(id, values = {}) {
  const pattern = PATTERNS[id];
  if (pattern === undefined) throw new Error(`There is no message ${id}`);
  return pattern.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}
