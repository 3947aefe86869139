/** The coach's front page. */

/** @import { Progress, ResponseOf } from "#api" */
/** @import { View } from "../render.js" */

import { request } from "../api.js";
import { find } from "../dom.js";
import { showError, submitHandler } from "../feedback.js";
import { graph } from "../graph.js";
import { identity } from "../identity.js";
import { h, render } from "../render.js";
import { loadStored, saveStored } from "../storage.js";
import { say } from "../strings.js";
import { inputValue } from "../widgets.js";
import { describeDue, keepFresh, untilRecount } from "./due.js";
import { showOpenings } from "./opening-progress.js";
import { puzzleProgressView } from "./puzzle-progress.js";
import { dueRepertoiresView } from "./repertoire-due.js";
import { termLink } from "./terms.js";

const POLL_MS = 2000;
const MOST_KINDS = 5;
/** People who share a browser have different names in their imported games. */
const STORAGE_KEY = `coach-${identity.key}`;

const refresh = keepFresh(async () => {
  const progress = await request("GET", "/progress");
  draw(progress);
  return progress.queued > 0 ? POLL_MS : untilRecount(progress.drills);
});

/** @param {Progress} progress */
function draw({ queued, drills, repertoires, games }) {
  const panels = Object.entries(games).map(([name, game]) => gamePanel(name, game));
  render("drill-count", [
    h(
      "p",
      { id: "due", hidden: drills.total === 0 && repertoires.some((it) => it.drills.due > 0) },
      describeDue(drills),
    ),
    drills.due > 0 &&
      h("a", { id: "practise", class: "button primary", href: "/drills" }, say("progress-practise")),
    dueRepertoiresView(repertoires),
  ]);
  render("queued", queued > 0 && say("reviews-queued", { count: queued }));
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
function gamePanel(name, { title, reviewed, kinds, motifs, opponent, puzzles }) {
  /** @type {[View, number][]} */
  const missed = motifs.map(({ motif, name: term, count }) => [termLink(name, motif, term), count]);
  return h(
    "li",
    { key: name, class: "panel stack" },
    h("h3", {}, title),
    reviewed.length > 0 && accuracyView(reviewed),
    countsView(say("progress-motifs"), missed),
    countsView(say("progress-kinds"), kinds),
    puzzles && puzzleProgressView(name, puzzles),
    opponent &&
      h(
        "a",
        { class: "button", href: `/#${name}//${opponent.link}` },
        say("progress-opponent", { opponent: opponent.label }),
      ),
  );
}

/**
 * @param {string} heading
 * @param {[View, number][]} counts The commonest first.
 */
function countsView(heading, counts) {
  const rows = counts
    .slice(0, MOST_KINDS)
    .map(([name, count]) => [h("dt", {}, name), h("dd", {}, String(count))]);
  return rows.length > 0 && h("div", {}, h("h4", {}, heading), h("dl", { class: "counts" }, rows));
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

/**
 * @param {ResponseOf<"/reviews", "POST">} report
 * @param {string} player The name that was given.
 */
function reportView({ queued, postponed, too_long, dropped }, player) {
  const sentences = [
    queued > 0 && say("reviews-added", { count: queued }),
    postponed > 0 && say("reviews-postponed", { count: postponed }),
    too_long > 0 && say("reviews-too-long", { count: too_long }),
    dropped > 0 && say("reviews-dropped", { count: dropped }),
    queued + postponed + too_long === 0 && say("reviews-none"),
    player.trim() !== "" && say("reviews-wrong-name"),
  ];
  return sentences.map((sentence) => sentence && h("p", {}, sentence));
}

find("[name=player]", HTMLInputElement).value = loadStored(STORAGE_KEY).player ?? "";
find("#review-all", HTMLFormElement).onsubmit = submitHandler(async (value) => {
  const player = value("player");
  saveStored(STORAGE_KEY, { player });
  render("review-report", null);
  render("review-report", reportView(await request("POST", "/reviews", { body: { player } }), player));
  await refresh();
});
find("[name=player]", HTMLInputElement).onchange = (event) => {
  saveStored(STORAGE_KEY, { player: inputValue(event) });
  showOpenings(inputValue(event)).catch(showError);
};
showOpenings(loadStored(STORAGE_KEY).player ?? "").catch(showError);
refresh().catch(showError);
