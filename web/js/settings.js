/** The settings dialog and the language switch, which every page has. */

import { find } from "./dom.js";
import { isPreference, preferences, setPreference, watchPreferences } from "./preferences.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const root = document.documentElement;
const form = find("#settings form", HTMLFormElement);

/**
 * @param {string} name
 * @param {string} value
 */
function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a LAN lacks
  document.cookie = `plywood-${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", () => {
    setCookie("language", button.getAttribute("lang") ?? "");
    location.reload();
  });
}

form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const value = target.type === "checkbox" && !target.checked ? "off" : target.value;
  if (isPreference(target.name)) return setPreference(target.name, value);
  setCookie("theme", value);
  root.dataset.scheme = value;
});

watchPreferences(() => {
  root.dataset.motion = preferences.motion;
  root.style.setProperty("--zoom", `${Number(preferences.size) / 100}`);
  for (const input of form.querySelectorAll("input")) {
    if (!isPreference(input.name)) continue;
    if (input.type === "range") input.value = preferences[input.name];
    else input.checked = input.value === preferences[input.name];
  }
});
