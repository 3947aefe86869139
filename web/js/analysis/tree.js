/** @import { GameRecord, Picture, Ply, RecordNode } from "#api" */

import { applyEffects, cellsOf } from "../board/effects.js";

/** @typedef {NonNullable<GameRecord["more"]>} BriefNodes */
/** @typedef {BriefNodes["moves"][number] & {number: number}} BriefPly All that a large game has of a later move. */
/** @typedef {Omit<RecordNode, "ply"> & {ply?: Ply | BriefPly | null}} TreeNode */
/** @typedef {{node: number, nesting: number, opensVariation: boolean}} ListedMove */

/**
 * A game's moves and variations. A node is an index into `nodes`, and 0 is the start. Those indexes mean
 * nothing outside this page, so the server is always given the moves that lead to a position.
 */
export class Tree {
  /** Counts the changes, so that a view can tell whether it is up to date. */
  version = 0;
  /** @type {TreeNode[]} */
  nodes = [];
  /** @type {number[][]} By node. The first child continues the line. */
  children = [];
  /** @type {number[]} By node: how many plies lead to it. */
  #depths = [];
  /** @type {ListedMove[] | null} */
  #readingOrder = null;
  /** @type {Set<number>} The nodes of a review's lines that are only shown, and not saved. */
  #suggested = new Set();

  /** @param {GameRecord} record */
  constructor(record) {
    this.record = record;
    for (const node of record.nodes) this.#add(node);
    if (record.more) this.#addBrief(record.more);
    /** The start, and the moves of the game itself. */
    this.mainLine = this.lineFrom(0).filter((node) => this.isOfGame(node));
  }

  /**
   * Whether the game itself has a node.
   * @param {number} node
   */
  isOfGame(node) {
    return node < this.record.own_nodes;
  }

  /**
   * Whether the viewer has saved a node.
   * @param {number} node
   */
  isOwnLine(node) {
    return !this.isOfGame(node) && !this.#suggested.has(node);
  }

  /**
   * A node's move in full, if the tree has it so.
   * @param {number} node
   */
  fullPly(node) {
    const { ply } = this.nodes[node];
    return ply && "effects" in ply ? ply : undefined;
  }

  /**
   * Whether a node's move is a pass or a null move.
   * @param {number} node
   */
  isPass(node) {
    const { ply } = this.nodes[node];
    return ply != null && ("effects" in ply ? ply.gestures.length === 0 : ply.is_pass);
  }

  /** Every move in the order of a book: each one, then its alternatives, and then what follows it. */
  get readingOrder() {
    this.#readingOrder ??= this.#list(this.lineFrom(0).slice(1), 0, []);
    return this.#readingOrder;
  }

  /**
   * The nodes from the first move to a node.
   * @param {number} node
   */
  pathTo(node) {
    const path = [];
    for (let at = node; at !== 0; at = this.nodes[at].parent ?? 0) path.push(at);
    return path.reverse();
  }

  /**
   * The ids of the moves that lead to a node.
   * @param {number} node
   */
  movesTo(node) {
    return this.pathTo(node).flatMap((step) => this.nodes[step].ply?.id ?? []);
  }

  /**
   * Where moves lead from a node, if the tree has them all.
   * @param {number} node
   * @param {string[]} moves
   */
  follow(node, moves) {
    /** @type {(at: number | undefined, id: string) => number | undefined} */
    const step = (at, id) => this.children[at ?? -1]?.find((child) => this.nodes[child].ply?.id === id);
    return moves.reduce(step, node);
  }

  /**
   * Adds the plies that the tree doesn't have yet.
   * @param {number} from
   * @param {Ply[]} plies
   * @returns {number} The node of the last one.
   */
  addLine(from, plies) {
    return plies.reduce((parent, ply) => this.follow(parent, [ply.id]) ?? this.#add({ parent, ply }), from);
  }

  /**
   * As `addLine`, for a line that is not saved.
   * @param {number} from
   * @param {Ply[]} plies
   */
  addSuggestion(from, plies) {
    const known = this.nodes.length;
    const end = this.addLine(from, plies);
    for (let node = known; node < this.nodes.length; node++) this.#suggested.add(node);
    return end;
  }

  /** @param {number} node It has been saved, and so have the moves that lead to it. */
  markSaved(node) {
    for (const step of this.pathTo(node)) this.#suggested.delete(step);
    this.version++;
  }

  /**
   * @param {number} node
   * @param {string} comment
   */
  setOwnComment(node, comment) {
    this.nodes[node] = { ...this.nodes[node], own_comment: comment };
    this.markSaved(node);
  }

  /**
   * A node, and the rest of its line.
   * @param {number} node
   */
  lineFrom(node) {
    const line = [];
    for (let at = node; at !== undefined; at = this.children[at][0]) line.push(at);
    return line;
  }

  /**
   * @param {number} node
   * @returns {Picture | null} Null if a move on the way is known only in brief.
   */
  picture(node) {
    const { layout, board, opening } = this.record;
    const plies = this.pathTo(node).flatMap((step) => this.fullPly(step) ?? []);
    if (plies.length < this.#depths[node]) return null;
    return {
      layout,
      board: plies.reduce((before, { effects }) => applyEffects(before, effects), board),
      last_move: cellsOf(plies.findLast(({ gestures }) => gestures.length > 0)),
      marks: (plies.at(-1)?.scene ?? opening).marks,
    };
  }

  /**
   * @param {number[]} line
   * @param {number} nesting
   * @param {ListedMove[]} list Gets the line's moves and variations.
   */
  #list(line, nesting, list) {
    for (const node of line) {
      const opensVariation = nesting > 0 && node === line[0];
      list.push({ node, nesting, opensVariation });
      const alternatives = opensVariation ? [] : this.children[this.nodes[node].parent ?? 0].slice(1);
      for (const other of alternatives) this.#list(this.lineFrom(other), nesting + 1, list);
    }
    return list;
  }

  /** @param {BriefNodes} more */
  #addBrief({ nodes, moves, numbers, annotations }) {
    for (const [distance, move] of nodes) {
      const index = this.nodes.length;
      const parent = index - distance;
      const ply = { ...moves[move], number: moves[move].number ?? numbers[this.#depths[parent]] };
      this.#add({ parent, ply, ...annotations[index] });
    }
  }

  /** @param {TreeNode} node */
  #add(node) {
    const index = this.nodes.push(node) - 1;
    this.children.push([]);
    if (node.parent != null) this.children[node.parent].push(index);
    this.#depths.push(node.parent == null ? 0 : this.#depths[node.parent] + 1);
    this.#readingOrder = null;
    this.version++;
    return index;
  }
}
