/** The results in each opening, on the coach's front page. */

/** @import { ResponseOf } from "#api" */

import { request } from "../api.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { repertoireAddress } from "./repertoire-client.js";

/** @typedef {ResponseOf<"/progress/openings", "GET">["sides"][number]} SideOpenings */

/** The rest are folded away. */
const MOST_SHOWN = 5;

/** Answers to earlier requests are dropped. */
let lastRequest = 0;

/**
 * Shows the results, and asks again until every game has been counted.
 * @param {string} player The viewer's name in imported games.
 */
export async function showOpenings(player) {
  const number = ++lastRequest;
  for (let left = 1; left > 0; ) {
    const { sides, uncounted } = await request("GET", "/progress/openings", { query: { player } });
    if (number !== lastRequest) return;
    left = uncounted;
    render("openings", [
      h("p", { class: "muted" }, sides.length > 0 ? say("openings-help") : say("openings-none")),
      left > 0 && h("p", { id: "uncounted" }, say("openings-counting", { count: left })),
      sides.length > 0 && h("ul", { class: "panels" }, sides.map(sideView)),
    ]);
  }
}

/** @param {SideOpenings} side */
function sideView(side) {
  const [worst, rest] = [side.openings.slice(0, MOST_SHOWN), side.openings.slice(MOST_SHOWN)];
  const more = h("summary", {}, say("openings-more", { count: rest.length }));
  return h(
    "li",
    { key: side.title, class: "panel stack" },
    h("h3", {}, side.title),
    tableView(worst),
    rest.length > 0 && h("details", {}, more, tableView(rest)),
    h("a", { href: repertoireAddress(side) }, say("repertoire-open")),
  );
}

/** @param {SideOpenings["openings"]} openings */
function tableView(openings) {
  const headings = [
    say("openings-name"),
    say("openings-games"),
    say("openings-results"),
    say("openings-score"),
  ];
  const rows = openings.map(({ name, games, wins, draws, losses, score, last_loss }) =>
    h(
      "tr",
      { key: name, "data-is-bad": losses > wins },
      h("th", { scope: "row" }, last_loss ? h("a", { href: `/r/${last_loss}` }, name) : name),
      h("td", {}, String(games)),
      h("td", {}, `+${wins} =${draws} −${losses}`),
      h("td", {}, say("likely-share", { percent: Math.round(score) })),
    ),
  );
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("table", { class: "opening-results" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}
