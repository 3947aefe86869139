/** A game's moves as running text, with its comments and its variations. */

/** @import { Label, MoveSummary, RecordNode } from "#api" */
/** @import { VNode } from "../render.js" */
/** @import { Tree } from "./tree.js" */

import { h } from "../render.js";
import { say } from "../strings.js";
import { withoutCommands } from "./comments.js";

/** @type {Record<Label, string>} */
const SYMBOLS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * A move as a book prints it. The first side's always has its number.
 * @param {RecordNode} node
 * @param {boolean} needsNumber
 */
export function moveLabel({ ply, symbols = [] }, needsNumber) {
  if (!ply) return "";
  const number = ply.side === "first" ? `${ply.number}.\u00a0` : needsNumber ? `${ply.number}…\u00a0` : "";
  return (
    number +
    ply.notation +
    symbols.map((symbol) => (/^[!?]/.test(symbol) ? symbol : `\u00a0${symbol}`)).join("")
  );
}

/**
 * @param {Tree} tree
 * @param {number} shown
 * @param {MoveSummary[]} reviewed What a review says of the game's own moves, by ply.
 * @param {(node: number) => void} onChoose
 */
export function moveTreeView(tree, shown, reviewed, onChoose) {
  const labels = new Map(reviewed.map(({ label }, ply) => [tree.mainLine[ply + 1], label]));
  const [firstMove] = tree.children[0];

  /**
   * @param {number} index
   * @param {boolean} needsNumber
   */
  function move(index, needsNumber) {
    const [node, label] = [tree.nodes[index], labels.get(index)];
    const props = {
      key: index,
      type: "button",
      title: node.ply?.spoken,
      tabindex: index === (shown || firstMove) ? 0 : -1,
      "aria-current": index === shown ? "step" : null,
      "data-label": label,
      "data-own-line": tree.isOwnLine(index),
      onclick: () => onChoose(index),
    };
    return h("button", props, moveLabel(label ? { ...node, symbols: [SYMBOLS[label]] } : node, needsNumber));
  }

  /** @param {number} first */
  function line(first) {
    /** @type {VNode[]} */
    const parts = [];
    for (const index of tree.lineFrom(first)) {
      const { parent, preface } = tree.nodes[index];
      parts.push(...paragraph(`preface ${index}`, preface));
      parts.push(move(index, parts.at(-1)?.tag !== "button"), ...comments(tree, index));
      const [main, ...alternatives] = tree.children[parent ?? 0];
      for (const other of main === index ? alternatives : []) {
        const props = { key: other, class: "variation", role: "group", "aria-label": say("variation") };
        parts.push(h("div", props, line(other)));
      }
    }
    return parts;
  }

  return [comments(tree, 0), firstMove !== undefined && line(firstMove)];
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
