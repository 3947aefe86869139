/** Keeps a page's state through Back and a reload. A new visit to the same address starts afresh. */

const currentKey = () => `plywood-place-${location.pathname}${location.hash}`;

/**
 * Saves the state whenever the page is left. The history entry only says that there is one, because
 * browsers limit how often an entry may be replaced.
 * @param {() => object} currentState
 */
export function keepPlace(currentState) {
  const key = currentKey();
  const save = () => {
    try {
      sessionStorage.setItem(key, JSON.stringify(currentState()));
    } catch {
      // Storage is off or full, so the page will start afresh.
    }
  };
  history.replaceState({ hasPlace: true }, "");
  addEventListener("pagehide", save);
  // A phone may discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", save);
}

/**
 * The state that was kept. It must be read before `keepPlace` is called.
 * @returns {any} Null on a new visit. The caller states its type.
 */
export function keptPlace() {
  try {
    return history.state?.hasPlace ? JSON.parse(sessionStorage.getItem(currentKey()) ?? "null") : null;
  } catch {
    return null;
  }
}
