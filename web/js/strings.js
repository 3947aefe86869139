import { readData } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const PATTERNS = readData(document.body, "strings");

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

/**
 * A move's notation, which is the same in every language unless it is the word "pass".
 * @param {string} notation
 */
export function displayMove(notation) {
  return notation === "pass" ? say("move-pass") : notation;
}

/**
 * A name to put in a sentence. The marks around it keep a right-to-left name from reordering its neighbours.
 * @param {string | null | undefined} name
 */
export function displayName(name) {
  return `\u2068${name || say("nameless")}\u2069`;
}
