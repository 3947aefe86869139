/** @import { Label, RecordNode } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { element, find, scrollWithin } from "../dom.js";
import { say } from "../strings.js";
import { withoutCommands } from "./commands.js";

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

/** A record's moves as running text, with its comments, and its variations set in. */
export class TreeSheet {
  #holder = find("#tree", HTMLElement);
  #tree;
  #onChosen;
  /** @type {Map<number, Label>} */
  #labels = new Map();
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {HTMLButtonElement | undefined} The one stop in the tab order. */
  #current;

  /**
   * @param {Tree} tree
   * @param {(node: number) => void} onChosen
   */
  constructor(tree, onChosen) {
    this.#tree = tree;
    this.#onChosen = onChosen;
    this.load(tree);
  }

  /**
   * @param {Tree} tree
   * @param {Map<number, Label>} [labels] What a review says of some of the nodes.
   */
  load(tree, labels = new Map()) {
    const hadFocus = this.#holder.contains(document.activeElement);
    [this.#tree, this.#labels] = [tree, labels];
    this.#buttons.clear();
    this.#holder.replaceChildren();
    this.#holder.tabIndex = tree.children[0].length > 0 ? -1 : 0;
    comment(this.#holder, tree.record.nodes[0].comment);
    if (tree.children[0].length > 0) this.#writeLine(this.#holder, tree.children[0][0]);
    if (hadFocus) this.#holder.focus();
  }

  /** @param {number} node */
  mark(node) {
    const hadFocus = this.#holder.contains(document.activeElement);
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    this.#current = this.#buttons.get(node || this.#tree.children[0][0]);
    if (!this.#current) return;
    this.#current.tabIndex = 0;
    if (node !== 0) this.#current.ariaCurrent = "step";
    if (node === 0) this.#holder.scrollTop = 0;
    else scrollWithin(this.#holder, this.#current);
    if (hadFocus) this.focus();
  }

  focus() {
    this.#current?.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} holder
   * @param {number} first
   */
  #writeLine(holder, first) {
    const { children, record } = this.#tree;
    for (const index of this.#tree.lineFrom(first)) {
      const node = record.nodes[index];
      comment(holder, node.preface);
      const verdict = this.#labels.get(index);
      const label = moveLabel(
        verdict ? { ...node, symbols: [SYMBOLS[verdict]] } : node,
        !(holder.lastChild instanceof HTMLButtonElement),
      );
      const button = element(
        "button",
        { type: "button", tabindex: "-1", title: node.ply?.spoken ?? "" },
        label,
      );
      if (verdict) button.dataset.label = verdict;
      button.toggleAttribute("data-tried", index >= record.own_nodes);
      button.onclick = () => this.#onChosen(index);
      this.#buttons.set(index, holder.appendChild(button));
      comment(holder, node.comment);

      const siblings = children[node.parent ?? 0];
      for (const other of siblings[0] === index ? siblings.slice(1) : []) {
        this.#writeLine(
          holder.appendChild(
            element("div", { class: "variation", role: "group", "aria-label": say("variation") }),
          ),
          other,
        );
      }
    }
  }
}

/**
 * @param {HTMLElement} holder
 * @param {string} [text]
 */
function comment(holder, text) {
  if (withoutCommands(text)) holder.append(element("p", { dir: "auto" }, withoutCommands(text)));
}
