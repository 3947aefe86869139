/** The coach's front page. */

/** @import { Progress } from "#api" */

import { request } from "../api.js";
import { find } from "../dom.js";
import { showError, submitHandler } from "../feedback.js";
import { graph } from "../graph.js";
import { identity } from "../identity.js";
import { h, render } from "../render.js";
import { loadStored, saveStored } from "../storage.js";
import { say } from "../strings.js";
import { describeDue } from "./due.js";

const POLL_MS = 2000;
const MOST_KINDS = 5;
/** People who share a browser have different names in their imported games. */
const STORAGE_KEY = `coach-${identity.key}`;

let pollTimer = 0;

/** @param {boolean} [foundNothing] Whether a request to review every game found none. */
async function refresh(foundNothing = false) {
  clearTimeout(pollTimer);
  const progress = await request("GET", "/progress");
  draw(progress, foundNothing);
  if (progress.queued > 0) pollTimer = setTimeout(() => refresh().catch(showError), POLL_MS);
}

/**
 * @param {Progress} progress
 * @param {boolean} foundNothing
 */
function draw({ queued, drills, games }, foundNothing) {
  const panels = Object.entries(games).map(([name, game]) => gamePanel(name, game));
  render("drill-count", [
    h("p", { id: "due" }, describeDue(drills)),
    drills.due > 0 &&
      h("a", { id: "practise", class: "button primary", href: "/drills" }, say("progress-practise")),
  ]);
  render(
    "queued",
    queued > 0 ? say("reviews-queued", { count: queued }) : foundNothing && say("reviews-none"),
  );
  render(
    "games",
    panels.length > 0
      ? h("ul", { class: "panels" }, panels)
      : h("p", { class: "placeholder" }, say("progress-empty")),
  );
}

/**
 * @param {string} name
 * @param {Progress["games"][string]} game
 */
function gamePanel(name, { title, reviewed, kinds, level }) {
  const counts = kinds
    .slice(0, MOST_KINDS)
    .map(([kind, count]) => [h("dt", {}, kind), h("dd", {}, String(count))]);
  return h(
    "li",
    { key: name, class: "panel stack" },
    h("h3", {}, title),
    reviewed.length > 0 && accuracyView(reviewed),
    kinds.length > 0 &&
      h("div", {}, h("h4", {}, say("progress-kinds")), h("dl", { class: "counts" }, counts)),
    level != null &&
      h("a", { class: "button", href: `/#${name}//${level}` }, say("progress-level", { level })),
  );
}

/** @param {Progress["games"][string]["reviewed"]} reviewed */
function accuracyView(reviewed) {
  const describe = (/** @type {number} */ accuracy) => say("accuracy", { percent: Math.round(accuracy) });
  const values = reviewed.map(({ accuracy }) => accuracy);
  const links = reviewed.map(({ id, date, accuracy }) =>
    h("li", { key: id }, h("a", { href: `/r/${id}` }, `${date} · ${describe(accuracy)}`)),
  );
  return h(
    "div",
    {},
    h("h4", {}, describe(values.reduce((sum, value) => sum + value) / values.length)),
    h(
      "div",
      { class: "graph" },
      graph(values, () => "right"),
    ),
    h("details", {}, h("summary", {}, say("progress-accuracy")), h("ul", {}, links.reverse())),
  );
}

find("[name=player]", HTMLInputElement).value = loadStored(STORAGE_KEY).player ?? "";
find("#review-all", HTMLFormElement).onsubmit = submitHandler(async (value) => {
  const player = value("player");
  saveStored(STORAGE_KEY, { player });
  const { queued } = await request("POST", "/reviews", { body: { player } });
  await refresh(queued === 0);
});
refresh().catch(showError);
