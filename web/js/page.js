/** What every page has: dialog buttons, the masthead, and the stop when the browser becomes someone else. */

import "./settings.js";
import { request } from "./api.js";
import { errorMessage, openDialog, showError } from "./feedback.js";
import { identity, identityEvents } from "./identity.js";
import { h, render } from "./render.js";
import { displayName, say } from "./strings.js";
import { button } from "./widgets.js";

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element)) return;
  const dialog = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (dialog) openDialog(dialog);
  if (target.closest("[data-close]")) target.closest("dialog")?.close();
  if (target.closest("#switch-person")) (await import("./people.js")).openPeopleDialog().catch(showError);
});

identityEvents.addEventListener("change", () => {
  render("my-name", identity.name || say("nameless"));
  if (identity.isOutdated) showOutdated();
});

// A page without a socket learns that it is outdated only from a request.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && identity.key && !identity.isOutdated) request("GET", "/me").catch(errorMessage);
});

async function showOutdated() {
  const people = await request("GET", "/people", { asAnyone: true }).catch(() => null);
  const names = { before: displayName(identity.name), now: displayName(people?.current.name) };
  const view = h(
    "div",
    { class: "stack" },
    h("h2", { id: "outdated-title" }, say("someone-else")),
    h("p", {}, people ? say("outdated", names) : say("outdated-signed-out", names)),
    button({ class: "button primary", onclick: () => location.reload() }, say("outdated-reload")),
  );
  render("outdated", view);
  // Escape closes any dialog, but nothing behind this one works any more.
  openDialog("outdated").onclose = () => openDialog("outdated");
}
