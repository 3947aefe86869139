/** @import { AnalysisMessage, AnalysisRequest, GameRecord, MoveOption, Picture, Side } from "#api" */

import { apiUrl, request } from "../api.js";
import { applyEffects, cellsOf } from "../board/effects.js";
import { Connection } from "../connection.js";
import { loadStored, saveStored } from "../storage.js";
import { Tree } from "./tree.js";

/** The state of the analysis board: the tree, the node that is shown, and what the server says of it. */
export class AnalysisClient {
  shown = 0;
  isFlipped = false;
  /** @type {MoveOption[]} */
  options = [];
  opening = "";
  isEngineOn = loadStored("analysis").engine === "on" || location.hash === "#analyse";
  /** @type {Extract<AnalysisMessage, {type: "lines"}> | null} */
  search = null;
  /** Why the engine is not available here. */
  engineError = "";
  /** @type {number[]} The line that stepping forward follows, where it is not the first. */
  #followed = [];
  /** @type {MoveOption | null} Shown already, but not yet saved. */
  #pendingMove = null;
  /** Answers to earlier requests are dropped. */
  #lastRequest = 0;
  /** @type {Promise<unknown>} Edits run one at a time, because a deletion renumbers the nodes. */
  #lastEdit = Promise.resolve();
  #onChange;
  #onNavigate;
  /** @type {Connection<AnalysisMessage, AnalysisRequest>} */
  #connection;

  /**
   * @param {GameRecord} record
   * @param {() => void} onChange Anything that is shown may have changed.
   * @param {() => void} onNavigate Another node is shown.
   */
  constructor(record, onChange, onNavigate) {
    this.tree = new Tree(record);
    this.#onChange = onChange;
    this.#onNavigate = onNavigate;
    this.#connection = new Connection(apiUrl("/games/{id}/analysis", { path: this.#path }), {
      onMessage: (message) => this.#handle(message),
      onStatus: (isConnected) => isConnected && this.#requestPosition(),
    });
  }

  get node() {
    return this.tree.nodes[this.shown];
  }

  /** The moves that lead to the position that is shown. */
  get moves() {
    return this.tree.movesTo(this.shown);
  }

  /** The move that is shown, or the one that forced it if it is a pass. Edits apply to this node. */
  get editable() {
    return this.node.ply?.gestures.length === 0 ? (this.node.parent ?? 0) : this.shown;
  }

  /** The nodes that stepping forward goes through. */
  get ahead() {
    const index = this.#followed.indexOf(this.shown);
    return index >= 0 && index + 1 < this.#followed.length
      ? this.#followed.slice(index + 1)
      : this.tree.lineFrom(this.shown).slice(1);
  }

  /** @returns {Side | null} */
  get sideToMove() {
    const piece = this.options[0]?.effects[0].to?.[1];
    return piece ? this.tree.record.layout.pieces[piece].side : null;
  }

  /** @returns {Picture} */
  get picture() {
    const [saved, move] = [this.tree.picture(this.shown), this.#pendingMove];
    return move
      ? { ...saved, board: applyEffects(saved.board, move.effects), last_move: cellsOf(move), marks: [] }
      : saved;
  }

  get #path() {
    return { id: this.tree.record.id };
  }

  /** @param {number} node */
  show(node) {
    if (!this.#followed.includes(node)) this.#followed = [];
    this.shown = node;
    this.options = [];
    this.#requestPosition();
    this.#onNavigate();
  }

  /** @param {boolean} isOn */
  switchEngine(isOn) {
    this.isEngineOn = isOn;
    saveStored("analysis", { engine: isOn ? "on" : "" });
    this.#requestPosition();
  }

  /** @param {MoveOption} option */
  async playOption(option) {
    this.#pendingMove = option;
    this.options = [];
    this.#onChange();
    await this.play([option.id]);
  }

  /**
   * Saves a line and shows its first move, so that stepping forward goes through the rest.
   * @param {string[]} moves
   * @param {number} [from]
   */
  play(moves, from = this.shown) {
    const before = this.tree.movesTo(from);
    return this.#edit(async () => {
      let first = this.shown;
      try {
        const end = await this.#save([...before, ...moves], before);
        const line = [0, ...this.tree.pathTo(end)].slice(before.length);
        this.#followed = line;
        first = moves.length === 1 ? end : line[1];
      } finally {
        this.#pendingMove = null;
        this.show(first);
      }
    });
  }

  /**
   * Sets the viewer's own comment on a move. An empty one removes it.
   * @param {string[]} moves
   * @param {string} comment
   */
  comment(moves, comment) {
    return this.#edit(async () => {
      const body = { moves, comment, plies_from: moves.length };
      await request("POST", "/games/{id}/lines", { path: this.#path, body });
      const node = this.tree.follow(0, moves);
      if (node !== undefined) this.tree.setOwnComment(node, comment);
      this.#onChange();
    });
  }

  /** Deletes one of the viewer's moves, with all that follows it. */
  deleteMove() {
    const moves = this.tree.movesTo(this.editable);
    return this.#edit(async () => {
      const { record, node } = await request("DELETE", "/games/{id}/lines", {
        path: this.#path,
        body: { moves },
      });
      this.tree = new Tree(record);
      this.#followed = [];
      this.show(node);
    });
  }

  /** @param {() => Promise<void>} change */
  #edit(change) {
    const done = this.#lastEdit.then(change);
    this.#lastEdit = done.catch(() => {});
    return done;
  }

  /**
   * Saves a line unless it is the game's own. One of the viewer's is saved again, since another tab may
   * have deleted it.
   * @param {string[]} moves
   * @param {string[]} known A start of `moves`, whose plies the server needn't send if the tree has them.
   * @returns {Promise<number>} The node where the line ends.
   */
  async #save(moves, known) {
    const existing = this.tree.follow(0, moves);
    if (existing !== undefined && !this.tree.isOwnLine(existing)) return existing;
    const from = this.tree.follow(0, known) ?? 0;
    const body = { moves, plies_from: from === 0 ? 0 : known.length };
    const saved = await request("POST", "/games/{id}/lines", { path: this.#path, body });
    return this.tree.addLine(from, "plies" in saved ? saved.plies : []);
  }

  #requestPosition() {
    [this.search, this.engineError] = [null, ""];
    this.#connection.send({ request: ++this.#lastRequest, moves: this.moves, engine: this.isEngineOn });
    this.#onChange();
  }

  /** @param {AnalysisMessage} message */
  #handle(message) {
    if (!("request" in message) || message.request !== this.#lastRequest || this.#pendingMove) return;
    if (message.type === "position") [this.options, this.opening] = [message.options, message.opening ?? ""];
    if (message.type === "lines") this.search = message;
    if (message.type === "refused") this.engineError = message.message;
    this.#onChange();
  }
}
