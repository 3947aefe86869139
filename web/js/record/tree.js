/** @import { GameRecord, Picture } from "../types.js" */

import { applied, cellsOf } from "../board/effects.js";

/** The ways through a record's nodes, which go by their numbers. */
export class Tree {
  /** @param {GameRecord} record */
  constructor(record) {
    this.record = record;
    /** @type {number[][]} The first of a node's children continues its line. */
    this.children = record.nodes.map(() => []);
    record.nodes.forEach(({ parent }, node) => {
      if (parent !== null) this.children[parent].push(node);
    });
  }

  /**
   * The moves that lead to a node, its own last.
   * @param {number} node
   */
  pathTo(node) {
    const path = [];
    for (let at = node; at !== 0; at = this.record.nodes[at].parent ?? 0) path.push(at);
    return path.reverse();
  }

  /**
   * The ids of the moves that lead to a node.
   * @param {number} node
   */
  movesTo(node) {
    return this.pathTo(node).flatMap((step) => this.record.nodes[step].ply?.id ?? []);
  }

  /**
   * Where moves lead from a node, if the tree has them all.
   * @param {number} node
   * @param {string[]} moves
   */
  follow(node, moves) {
    /** @type {(at: number | undefined, id: string) => number | undefined} */
    const step = (at, id) =>
      this.children[at ?? -1]?.find((child) => this.record.nodes[child].ply?.id === id);
    return moves.reduce(step, node);
  }

  /** The start, and the moves of the game itself. */
  get game() {
    return this.lineFrom(0).filter((node) => node < this.record.own_nodes);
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
   * @returns {Picture}
   */
  picture(node) {
    const { layout, board, opening, nodes } = this.record;
    const plies = this.pathTo(node).flatMap((step) => nodes[step].ply ?? []);
    return {
      layout,
      board: plies.reduce((before, { effects }) => applied(before, effects), board),
      last_move: cellsOf(plies.findLast(({ gestures }) => gestures.length > 0)),
      marks: (plies.at(-1)?.scene ?? opening).marks,
    };
  }
}
