/** A message that one page leaves for the home page. */

import { loadStored, saveStored } from "./storage.js";

/** @param {string} text */
export function leaveNotice(text) {
  saveStored("notice", { text });
}

/** The message that was left, if any. It is given only once. */
export function takeNotice() {
  const { text = "" } = loadStored("notice");
  if (text) saveStored("notice", {});
  return text;
}
