/** The panels of the repertoire's page. */

/** @import { RepertoirePosition } from "#api" */
/** @import { RepertoireClient } from "./repertoire-client.js" */

import { withoutCommands } from "../analysis/comments.js";
import { displayLine, moveLabel } from "../analysis/notation.js";
import { find } from "../dom.js";
import { showError } from "../feedback.js";
import { h } from "../render.js";
import { say } from "../strings.js";
import { button, checkbox } from "../widgets.js";
import { drillsAddress, repertoireAddress } from "./repertoire-client.js";
import { openMenu } from "./repertoire-menu.js";

/** @param {RepertoireClient} client */
export function summaryView(client) {
  const { summary, path } = client;
  if (!summary) return say("loading");
  const { total, due } = summary.drills;
  const drill = { id: "drill-due", class: "button primary", href: drillsAddress(path) };
  const early = { id: "drill-early", class: "button", href: drillsAddress(path, { early: true }) };
  return [
    h(
      "p",
      { id: "size", class: "muted" },
      summary.moves > 0 ? say("repertoire-size", { moves: summary.moves, total }) : say("repertoire-empty"),
    ),
    h(
      "div",
      { class: "choices" },
      due > 0 && h("a", drill, say("repertoire-drill", { count: due })),
      due < total && h("a", early, say("repertoire-practise")),
      button({ id: "open-menu", onclick: () => openMenu(client) }, say("repertoire-menu")),
    ),
  ];
}

/**
 * The line that is shown, what is said of its last move, and the moves that follow.
 * @param {RepertoireClient} client
 * @param {RepertoirePosition} position
 */
export function positionView(client, position) {
  const { last, opening, moves, turn, key } = position;
  const { lastPly, isSaved, path } = client;
  const comments = [last?.preface, last?.comment].map((text) => withoutCommands(text)).filter(Boolean);
  const add = { id: "add-line", class: "button primary", onclick: () => client.save().catch(showError) };
  const drilled = {
    id: "drilled",
    checked: last?.drilled,
    onchange: () => client.save({ drilled: !last?.drilled }).catch(showError),
  };
  const fromHere = { id: "drill-here", href: drillsAddress(path, { early: true, from: key }) };
  const isOwnTurn = turn === path.side;
  const prompt = isOwnTurn ? say("repertoire-no-move") : say("repertoire-no-replies");
  return [
    h(
      "div",
      { class: "repertoire-line" },
      h("p", { id: "line" }, lineView(client, position)),
      opening && h("p", { id: "opening-name", class: "muted" }, opening),
      comments.map((text) => h("p", { class: "repertoire-comment", dir: "auto" }, text)),
    ),
    !isSaved && button(add, say("repertoire-add")),
    isSaved &&
      lastPly &&
      h(
        "div",
        { class: "choices" },
        checkbox(say("repertoire-drilled"), drilled),
        last?.drilled && moves.length > 0 && h("a", fromHere, say("repertoire-from-here")),
      ),
    h(
      "section",
      { "aria-labelledby": "moves-heading" },
      h("h2", { id: "moves-heading" }, isOwnTurn ? say("repertoire-my-moves") : say("repertoire-replies")),
      moves.length > 0
        ? h(
            "ul",
            { id: "next-moves", class: "repertoire-list" },
            moves.map((move) => moveView(client, move)),
          )
        : h("p", { id: "prompt", class: "muted" }, client.isAnswering ? say("repertoire-answer") : prompt),
    ),
    !lastPly && startsView(client),
  ];
}

/**
 * @param {RepertoireClient} client
 * @param {RepertoirePosition} position
 */
function lineView(client, { line, last }) {
  if (line.length === 0) return say("first-position");
  return line.map(({ ply, saved }, place) => {
    const isLast = place === line.length - 1;
    const props = {
      class: null,
      "data-unsaved": !saved,
      "aria-current": isLast ? "step" : null,
      title: saved ? null : say("repertoire-unsaved"),
      onclick: () => client.show(client.moves.slice(0, place + 1)).catch(showError),
    };
    return button(props, moveLabel({ ply, symbols: isLast ? last?.symbols : [] }, place === 0));
  });
}

/**
 * @param {RepertoireClient} client
 * @param {RepertoirePosition["moves"][number]} move
 */
function moveView(client, { ply, symbols, drilled, continuation, comment }) {
  const onclick = () => client.show([...client.moves, ply.id]).catch(showError);
  const note = withoutCommands(comment);
  return h(
    "li",
    { key: ply.id },
    button(
      { class: null, onclick },
      h("strong", {}, moveLabel({ ply, symbols }, true)),
      " ",
      h("span", { class: "muted" }, displayLine(continuation)),
      !drilled && [" ", h("small", {}, say("repertoire-kept"))],
      note && [" ", h("small", { title: note }, say("repertoire-commented"))],
    ),
  );
}

/**
 * Links to the positions that an imported file's chapters start from.
 * @param {RepertoireClient} client
 */
function startsView({ summary, path, start }) {
  const others = summary?.other_starts ?? [];
  /** @type {(text: string | undefined, label: string) => import("../render.js").VNode} */
  const link = (text, label) =>
    h("li", {}, h("a", { href: repertoireAddress(path, text), "aria-current": text === start }, label));
  const links = [link(undefined, say("first-position")), others.map((text) => link(text, text))];
  const heading = h("summary", {}, say("repertoire-starts", { count: others.length }));
  return others.length > 0 && h("details", { id: "starts" }, heading, h("ul", {}, links));
}

/** @param {RepertoireClient} client */
export function gapsView(client) {
  const items = client.gaps.map(({ moves, text, chance, estimated }) => {
    const percent = (100 * chance).toLocaleString(document.documentElement.lang, {
      maximumFractionDigits: chance < 0.1 ? 1 : 0,
    });
    const onclick = async () => {
      await client.show(moves, true).catch(showError);
      find(".stage", HTMLElement).scrollIntoView({ block: "nearest" });
    };
    const share = h("strong", {}, `${estimated ? "≈" : ""}${say("likely-share", { percent })}`);
    return h("li", { key: moves.join() }, button({ class: null, onclick }, share, " ", displayLine(text)));
  });
  return (
    items.length > 0 &&
    h(
      "section",
      { "aria-labelledby": "gaps-heading" },
      h("h2", { id: "gaps-heading" }, say("repertoire-gaps")),
      h("p", { class: "muted" }, say("repertoire-gaps-help")),
      h("ol", { class: "repertoire-list" }, items),
    )
  );
}
