/** The opening explorer: the moves that were played in a position, their results, and games to open. */

/** @import { Exploration, ExplorerSources } from "#api" */
/** @import { Choices, Explorer } from "./client.js" */

import { h } from "../render.js";
import { SIDES } from "../sides.js";
import { displayMove, displayName, say } from "../strings.js";
import { button, checkbox, inputValue, select, VERBATIM } from "../widgets.js";

export { Explorer } from "./client.js";

/** A narrower part of a bar has no room for its number. */
const LEAST_LABELLED = 0.15;
const NUMBER = new Intl.NumberFormat(document.documentElement.lang);
const PERCENT = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

/**
 * @param {Explorer} explorer
 * @param {{onMove: (id: string) => unknown}} actions
 */
export function explorerView(explorer, { onMove }) {
  const { isOn, sources, found, error, isStale } = explorer;
  const toggle = checkbox(say("explorer-switch"), {
    id: "explorer-switch",
    checked: isOn,
    onchange: () => explorer.switchOn(!isOn),
  });
  // The moves of the position before may be illegal now.
  const play = (/** @type {string} */ id) => !explorer.isStale && onMove(id);
  const results = found &&
    sources && [found.moves.length > 0 && movesView(found, sources, play), gamesView(found.games)];
  return h(
    "div",
    { class: "explorer" },
    h("div", { class: "engine-head" }, toggle, isOn && sources && sourceField(explorer, sources)),
    isOn && sources && filtersView(explorer, sources),
    isOn &&
      h(
        "div",
        {
          id: "explored",
          role: "group",
          tabindex: 0,
          "aria-label": say("explorer-switch"),
          "aria-busy": String(isStale),
        },
        h("p", { class: "muted", role: "status" }, error || (found && describeState(explorer, found))),
        results,
        explorer.choices.source === "book" && h("small", { class: "muted" }, sources?.book?.description),
      ),
  );
}

/**
 * @param {Explorer} explorer
 * @param {Exploration} found
 */
function describeState({ choices, sources }, { progress, moves }) {
  if (progress != null) return say("explorer-indexing", { percent: PERCENT.format(progress) });
  if (choices.source === "imported" && sources?.collections.length === 0) return say("explorer-no-imports");
  if (moves.length > 0) return "";
  return say(choices.source === "book" ? "explorer-out-of-book" : "explorer-no-games");
}

/**
 * @param {Explorer} explorer
 * @param {keyof Choices} name
 * @param {(readonly [string, string])[]} options
 */
function choiceField(explorer, name, options) {
  const onchange = (/** @type {Event} */ event) => explorer.choose({ [name]: inputValue(event) });
  const label = say(`explorer-choose-${name}`);
  return select({ key: name, name, "aria-label": label, value: explorer.choices[name], onchange }, options);
}

/**
 * @param {Explorer} explorer
 * @param {ExplorerSources} sources
 */
function sourceField(explorer, { book, collections }) {
  const labelOf = (/** @type {string} */ value) => {
    const collection = collections.find(({ id }) => value === `imported:${id}`);
    if (collection) return `${displayName(collection.name)} (${NUMBER.format(collection.games)})`;
    return say(value === "book" ? `explorer-source-${book?.origin}` : `explorer-source-${value}`);
  };
  const options = explorer.sourceValues.map((value) => /** @type {const} */ ([value, labelOf(value)]));
  return choiceField(explorer, "source", options);
}

/**
 * @param {Explorer} explorer
 * @param {ExplorerSources} sources
 */
function filtersView(explorer, { book, sides }) {
  const { source, player } = explorer.choices;
  const isImported = source.startsWith("imported");
  const bands = source === "book" && book && book.bands.length > 1 ? book.bands : [];
  const sideOptions = SIDES.map((side) => /** @type {const} */ ([side, sides[side]]));
  const fields = [
    bands.length > 0 &&
      choiceField(explorer, "rating", [["", say("explorer-any-rating")], ...bandOptions(bands)]),
    isImported &&
      h("input", {
        key: "player",
        name: "player",
        type: "search",
        "aria-label": say("explorer-choose-player"),
        placeholder: say("explorer-choose-player"),
        value: player,
        oninput: (event) => explorer.choose({ player: inputValue(event) }),
        ...VERBATIM,
      }),
    (source === "mine" || (isImported && player.trim() !== "")) &&
      choiceField(explorer, "side", [["", say("explorer-any-side")], ...sideOptions]),
  ];
  return fields.some(Boolean) && h("div", { class: "explorer-filters" }, fields);
}

/** @param {number[]} bands The least rating of each. */
function bandOptions(bands) {
  return bands.map((least, place) => {
    const next = bands[place + 1];
    const id = place === 0 ? "explorer-band-under" : next ? "explorer-band" : "explorer-band-from";
    return /** @type {const} */ ([String(least), say(id, { least, next, most: next - 1 })]);
  });
}

/**
 * @param {Exploration} found
 * @param {ExplorerSources} sources
 * @param {(id: string) => unknown} onMove
 */
function movesView({ moves, total }, sources, onMove) {
  const cells = (/** @type {Exploration["total"]} */ counts) => [
    h("td", { class: "muted" }, PERCENT.format(counts.games / total.games)),
    h("td", {}, NUMBER.format(counts.games)),
    h("td", {}, resultsBar(counts, sources)),
  ];
  const rows = moves.map((count) => {
    const name = button({ class: null, onclick: () => onMove(count.move) }, displayMove(count.notation));
    return h("tr", {}, h("th", { scope: "row" }, name), cells(count));
  });
  const headings = [
    h("th", { scope: "col" }, say("explorer-move")),
    h("th", { scope: "col", colspan: 2 }, say("explorer-games")),
    h("th", { scope: "col" }, say("explorer-results", sources.sides)),
  ];
  const sum = h("tr", {}, h("th", { scope: "row" }, say("explorer-total")), cells(total));
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
    moves.length > 1 && h("tfoot", {}, sum),
  );
}

/**
 * @param {Exploration["total"]} counts
 * @param {ExplorerSources} sources
 */
function resultsBar(counts, { sides, light_side }) {
  const decided = counts.first + counts.draws + counts.second;
  const parts = /** @type {const} */ (["first", "draws", "second"]).map((result) => ({
    shade: result === "draws" ? null : result === light_side ? "light" : "dark",
    share: counts[result] / decided,
    name: result === "draws" ? say("explorer-draws") : sides[result],
  }));
  const label = parts.map(({ name, share }) =>
    say("labelled", { label: name, value: PERCENT.format(share) }),
  );
  const spans = parts.map(({ shade, share }) =>
    h(
      "span",
      { "data-shade": shade, style: { "flex-grow": String(share) } },
      share >= LEAST_LABELLED && PERCENT.format(share),
    ),
  );
  return (
    decided > 0 && h("span", { class: "results-bar", role: "img", "aria-label": label.join(", ") }, spans)
  );
}

/** @param {Exploration["games"]} games */
function gamesView(games) {
  const items = games.map(({ game: { id, players, status, occasion }, node, notation }) => {
    const versus = say("versus", { first: displayName(players.first), second: displayName(players.second) });
    const details = [displayMove(notation), status, occasion && displayName(occasion)]
      .filter(Boolean)
      .join(" · ");
    return h(
      "li",
      {},
      h("a", { href: `/r/${id}#${node}` }, versus, " ", h("small", { class: "muted" }, details)),
    );
  });
  return (
    games.length > 0 && h("ul", { class: "explored-games", "aria-label": say("explorer-examples") }, items)
  );
}
