/** @import { EngineLine, GameRecord, MoveOption, Picture, Side } from "../types.js" */

import { request } from "../api.js";
import { applied, cellsOf } from "../board/effects.js";
import { Connection } from "../connection.js";
import { recall, remember } from "../remembered.js";
import { Tree } from "./tree.js";

/** A game as this page knows it: its tree, the node that is shown, and what the server says of that. */
export class Study {
  shown = 0;
  /** @type {MoveOption[]} */
  options = [];
  opening = "";
  isEngineOn = recall("analysis").engine === "on" || location.hash === "#analyse";
  /** @type {{depth: number, done: boolean, lines: EngineLine[]} | null} */
  thought = null;
  /** Why the engine won't help here. */
  refusal = "";
  /** @type {number[]} The line that stepping forward follows, where it is not the first. */
  #followed = [];
  /** @type {MoveOption | null} Shown already, but not yet saved. */
  #pending = null;
  #questions = 0;
  #onChange;
  #onMove;
  #connection;

  /**
   * @param {GameRecord} record
   * @param {() => void} onChange Anything that is shown may have changed.
   * @param {() => void} onMove Another node is shown.
   */
  constructor(record, onChange, onMove) {
    this.tree = new Tree(record);
    this.#onChange = onChange;
    this.#onMove = onMove;
    this.#connection = new Connection(`/games/${record.id}/analysis`, {
      onMessage: (message) => this.#hear(message),
      onLine: (isUp) => isUp && this.#ask(),
    });
  }

  get node() {
    return this.tree.record.nodes[this.shown];
  }

  /** The nodes that stepping forward goes through. */
  get ahead() {
    const place = this.#followed.indexOf(this.shown);
    return place >= 0 && place + 1 < this.#followed.length
      ? this.#followed.slice(place + 1)
      : this.tree.lineFrom(this.shown).slice(1);
  }

  /** @returns {Side | null} */
  get mover() {
    const piece = this.options[0]?.effects[0].to?.[1];
    return piece ? this.tree.record.layout.pieces[piece].side : null;
  }

  /** @returns {Picture} */
  get picture() {
    const [settled, move] = [this.tree.picture(this.shown), this.#pending];
    return move
      ? { ...settled, board: applied(settled.board, move.effects), last_move: cellsOf(move), marks: [] }
      : settled;
  }

  /** @param {number} node */
  show(node) {
    if (!this.#followed.includes(node)) this.#followed = [];
    this.shown = node;
    this.options = [];
    this.#ask();
    this.#onMove();
  }

  redraw() {
    this.#onChange();
  }

  /** @param {boolean} isOn */
  switchEngine(isOn) {
    this.isEngineOn = isOn;
    remember("analysis", { engine: isOn ? "on" : "" });
    this.#ask();
  }

  /** @param {MoveOption} option */
  async playOption(option) {
    this.#pending = option;
    this.options = [];
    this.#onChange();
    await this.play([option.id]);
  }

  /**
   * Saves a line and shows its first move, so that stepping forward goes through the rest.
   * @param {string[]} moves
   * @param {number} [from]
   */
  async play(moves, from = this.shown) {
    const before = this.tree.movesTo(from);
    let first = this.shown;
    try {
      const end = this.tree.follow(from, moves) ?? (await this.#save("POST", [...before, ...moves]));
      const line = this.tree.pathTo(end).slice(before.length);
      this.#followed = [this.tree.follow(0, before) ?? 0, ...line];
      first = moves.length === 1 ? end : line[0];
    } finally {
      this.#pending = null;
      this.show(first);
    }
  }

  /** Deletes the move that is shown, or the one that forced it if it is a pass. */
  async cut() {
    const chosen = this.node.ply?.gestures.length === 0 ? (this.node.parent ?? 0) : this.shown;
    this.#followed = [];
    this.show(await this.#save("DELETE", this.tree.movesTo(chosen)));
  }

  /**
   * @param {"POST" | "DELETE"} method
   * @param {string[]} moves
   * @returns {Promise<number>} Where the line now ends.
   */
  async #save(method, moves) {
    const { record, node } = await request(method, `/games/${this.tree.record.id}/lines`, { moves });
    this.tree = new Tree(record);
    this.shown = node;
    return node;
  }

  #ask() {
    [this.thought, this.refusal] = [null, ""];
    this.#connection.send({
      request: ++this.#questions,
      moves: this.tree.movesTo(this.shown),
      engine: this.isEngineOn,
    });
    this.#onChange();
  }

  /** @param {any} message */
  #hear(message) {
    if (message.request !== this.#questions || this.#pending) return;
    if (message.type === "position") [this.options, this.opening] = [message.options, message.opening ?? ""];
    if (message.type === "lines") this.thought = message;
    if (message.type === "refused") this.refusal = message.message;
    this.#onChange();
  }
}
