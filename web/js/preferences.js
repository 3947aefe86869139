/** How this browser likes its board. The language and theme are cookies, since the server needs them. */

import { recall, remember } from "./remembered.js";

const DEFAULTS = {
  sound: "on",
  motion: "on",
  /** Whether the first of several choices is taken unasked: never, premove or always. */
  autochoice: "never",
  /** Whether a move takes a second press: never, small (by a finger, on small cells) or always. */
  confirm: "small",
  /** Whether a screen reader hears column letters as words. */
  spelling: "off",
  /** The board's size, in percent of the room that there is. */
  size: "100",
};

/** @typedef {keyof typeof DEFAULTS} Name */

export const preferences = { ...DEFAULTS, ...recall("preferences") };

/** @type {(() => void)[]} */
const listeners = [];

/**
 * @param {string} name
 * @returns {name is Name}
 */
export function isPreference(name) {
  return name in DEFAULTS;
}

/**
 * @param {Name} name
 * @param {string} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  // Another tab may have changed other preferences since this one read them.
  remember("preferences", { ...recall("preferences"), [name]: value });
  for (const listener of listeners) listener();
}

/**
 * Calls a function now, and after every change.
 * @param {() => void} listener
 */
export function followPreferences(listener) {
  listeners.push(listener);
  listener();
}
