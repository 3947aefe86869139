/** A game's moves as running text, with its comments and its variations. */

/** @import { MoveSummary } from "#api" */
/** @import { VNode } from "../render.js" */
/** @import { Tree } from "./tree.js" */

import { h } from "../render.js";
import { say } from "../strings.js";
import { button } from "../widgets.js";
import { badgeOf } from "./badges.js";
import { withoutCommands } from "./comments.js";
import { moveLabel } from "./notation.js";

/** A larger tree is shown a page at a time, so that a step takes no longer than in a small one. */
const MOVES_PER_PAGE = 500;

/**
 * @param {Tree} tree
 * @param {number} shown
 * @param {MoveSummary[]} reviewed What a review says of the game's own moves, by ply.
 * @param {(node: number) => void} onChoose
 */
export function moveTreeView(tree, shown, reviewed, onChoose) {
  const badges = new Map(reviewed.map((move, ply) => [tree.mainLine[ply + 1], badgeOf(move)]));
  const order = tree.readingOrder;
  const place = shown === 0 ? 0 : order.findIndex(({ node }) => node === shown);
  const first = place - (place % MOVES_PER_PAGE);

  /**
   * @param {number} index
   * @param {boolean} needsNumber
   */
  function move(index, needsNumber) {
    const [node, badge] = [tree.nodes[index], badges.get(index)];
    const marks = [
      describeFileMarks(node.symbols),
      badge && say("marks-of-review", { label: badge.name }),
    ].filter(Boolean);
    const name = [moveLabel({ ply: node.ply }, needsNumber), ...marks].join(say("sentence-separator"));
    const props = {
      key: index,
      type: "button",
      title: [tree.fullPly(index)?.spoken, ...marks].filter(Boolean).join("\n") || null,
      tabindex: index === order[place].node ? 0 : -1,
      "aria-label": marks.length > 0 ? name : null,
      "aria-current": index === shown ? "step" : null,
      "data-label": badge?.label,
      "data-own-line": tree.isOwnLine(index),
      onclick: () => onChoose(index),
    };
    const mark = badge && h("span", { class: "review-mark" }, badge.symbol);
    return h("button", props, moveLabel(node, needsNumber), mark);
  }

  /**
   * @param {string} text
   * @param {number} target The place of the nearest move on another page.
   */
  function pageLink(text, target) {
    const onclick = () => onChoose(order[target].node);
    return target in order && button({ class: "other-page", onclick }, text);
  }

  /** @type {VNode[][]} The parts of the main line, and of each variation that is open. */
  const open = [[]];
  for (const { node, nesting, opensVariation } of order.slice(first, first + MOVES_PER_PAGE)) {
    open.splice(opensVariation ? nesting : nesting + 1);
    // A page may begin inside several variations.
    while (open.length <= nesting) {
      /** @type {VNode[]} */
      const inner = [];
      const props = { key: node, class: "variation", role: "group", "aria-label": say("variation") };
      open[open.length - 1].push(h("div", props, inner));
      open.push(inner);
    }
    const parts = open[nesting];
    parts.push(...paragraph(`preface ${node}`, tree.nodes[node].preface));
    parts.push(move(node, parts.at(-1)?.tag !== "button"), ...comments(tree, node));
  }

  return [
    first === 0 && comments(tree, 0),
    pageLink(say("moves-earlier"), first - 1),
    open[0],
    pageLink(say("moves-later"), first + MOVES_PER_PAGE),
  ];
}

/**
 * Says which marks a move came with, so that they aren't taken for a review's.
 * @param {string[]} [symbols]
 */
export function describeFileMarks(symbols = []) {
  return symbols.length > 0 ? say("marks-of-file", { marks: symbols.join(" ") }) : "";
}

/**
 * @param {Tree} tree
 * @param {number} index
 */
function comments(tree, index) {
  const { comment, own_comment } = tree.nodes[index];
  return [
    ...paragraph(`comment ${index}`, comment),
    ...paragraph(`own ${index}`, own_comment, "own-comment"),
  ];
}

/**
 * @param {string} key
 * @param {string | null | undefined} comment
 * @param {string} [style]
 */
function paragraph(key, comment, style) {
  const text = withoutCommands(comment ?? "");
  return text ? [h("p", { key, class: style, dir: "auto" }, text)] : [];
}
