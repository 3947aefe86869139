/** What this browser remembers. Where storage is switched off, it remembers nothing. */

/**
 * @param {string} key
 * @returns {Record<string, string>}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`plywood-${key}`) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Record<string, string>} values
 */
export function remember(key, values) {
  try {
    localStorage.setItem(`plywood-${key}`, JSON.stringify(values));
  } catch {
    // The choice still holds for this page.
  }
}
