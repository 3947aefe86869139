/** The coach's front page. */

import { request } from "../api.js";
import { element, find, setText } from "../dom.js";
import { onSubmit, showRefusal } from "../feedback.js";
import { graph } from "../graph.js";
import { recall, remember } from "../remembered.js";
import { say } from "../strings.js";
import { describeDue } from "./due.js";

/** @typedef {{id: string, date: string, accuracy: number}} Reviewed */
/** @typedef {{title: string, reviewed: Reviewed[], kinds: [string, number][], level: number | null}} GameProgress */

const POLL_MS = 2000;
const MOST_KINDS = 5;

let polling = 0;
let shown = "";

async function refresh() {
  clearTimeout(polling);
  const { queued, drills, games } = await request("GET", "/progress");
  setText(find("#due", HTMLElement), describeDue(drills));
  find("#practise", HTMLElement).hidden = drills.due === 0;
  setText(find("#queued", HTMLElement), queued > 0 ? say("reviews-queued", { count: queued }) : "");
  if (queued > 0) polling = setTimeout(() => refresh().catch(showRefusal), POLL_MS);
  if (JSON.stringify(games) === shown) return;
  shown = JSON.stringify(games);
  find("#games", HTMLElement).replaceChildren(
    ...Object.entries(games).map(([name, game]) => panel(name, game)),
  );
  find("#no-progress", HTMLElement).hidden = Object.keys(games).length > 0;
}

/**
 * @param {string} name
 * @param {GameProgress} game
 */
function panel(name, { title, reviewed, kinds, level }) {
  const made = element("li", { class: "panel stack" }, element("h3", {}, title));
  if (reviewed.length > 0) made.append(accuracies(reviewed));
  if (kinds.length > 0) {
    const rows = kinds
      .slice(0, MOST_KINDS)
      .flatMap(([kind, count]) => [element("dt", {}, kind), element("dd", {}, String(count))]);
    made.append(
      element(
        "div",
        {},
        element("h4", {}, say("progress-kinds")),
        element("dl", { class: "counts" }, ...rows),
      ),
    );
  }
  if (level)
    made.append(
      element("a", { class: "button", href: `/#${name}//${level}` }, say("progress-level", { level })),
    );
  return made;
}

/** @param {Reviewed[]} reviewed */
function accuracies(reviewed) {
  const words = (/** @type {number} */ accuracy) => say("accuracy", { percent: Math.round(accuracy) });
  const values = reviewed.map(({ accuracy }) => accuracy);
  const links = reviewed.map(({ id, date, accuracy }) =>
    element("li", {}, element("a", { href: `/r/${id}` }, `${date} · ${words(accuracy)}`)),
  );
  return element(
    "div",
    {},
    element("h4", {}, words(values.reduce((sum, value) => sum + value) / values.length)),
    element(
      "div",
      { class: "graph" },
      graph(values, () => "right"),
    ),
    element(
      "details",
      {},
      element("summary", {}, say("progress-accuracy")),
      element("ul", {}, ...links.reverse()),
    ),
  );
}

find("[name=player]", HTMLInputElement).value = recall("coach").player ?? "";
onSubmit(find("#review-all", HTMLFormElement), async (field) => {
  remember("coach", { player: field("player") });
  const { queued } = await request("POST", "/reviews", { player: field("player") });
  await refresh();
  if (queued === 0 && find("#queued", HTMLElement).textContent === "")
    setText(find("#queued", HTMLElement), say("reviews-none"));
});
refresh().catch(showRefusal);
