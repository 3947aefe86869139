/** Values kept in localStorage. Where storage is switched off, nothing is kept. */

/**
 * @param {string} key
 * @returns {Record<string, string>}
 */
export function loadStored(key) {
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
export function saveStored(key, values) {
  try {
    localStorage.setItem(`plywood-${key}`, JSON.stringify(values));
  } catch {
    // Storage is off, so the value lasts only as long as this page.
  }
}
