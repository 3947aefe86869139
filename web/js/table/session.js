/** @import { Gesture, Layout, MoveOption, Picture, Ply, Scene, Side, Table } from "../types.js" */
/** @import { Turn } from "../board/input.js" */

import { Refusal } from "../api.js";
import { applied, candidatesOf, cellsOf, optionFor, undone } from "../board/effects.js";
import { Connection } from "../connection.js";
import { say } from "../strings.js";
import { SIDES } from "../types.js";
import { afterMoves } from "./moved.js";

/** @typedef {{action: string, side?: Side, move?: string, think_ms?: number}} Action */
/** @typedef {{message: object, resolve: () => void, reject: (refusal: Refusal) => void}} Unanswered */
/**
 * @typedef {object} Listener
 * @property {() => void} onChange Anything that is shown may have changed.
 * @property {(before: Table) => void} onNews The table has a new version.
 * @property {(move: MoveOption) => void} onOwnMove It is shown before the server answers.
 * @property {(error: unknown) => void} onRefusal
 */

/** A table as this page knows it: what the server last said, and what the player has done since. */
export class Session {
  /** @type {Ply[]} */
  plies;
  /** @type {number | null} How many plies are shown, while looking back. */
  cursor = null;
  /** @type {Gesture | null} */
  premove = null;
  isLineDown = false;
  /** When the table's clock readings were true. */
  receivedAt = performance.now();
  /** @type {MoveOption | null} Shown already, but not yet confirmed. */
  #pending = null;
  /** @type {number | null} Unknown if the turn began before this page saw it. */
  #turnBegan = null;
  /** @type {Map<number, Unanswered>} */
  #unanswered = new Map();
  #requests = 0;
  #listener;
  #connection;

  /**
   * @param {Table & {layout: Layout}} table
   * @param {Listener} listener
   */
  constructor(table, listener) {
    /** @type {Table} */
    this.table = table;
    this.layout = table.layout;
    this.plies = table.plies;
    this.#listener = listener;
    this.#connection = new Connection(`/tables/${table.id}/live`, {
      onMessage: (message) => this.#hear(message),
      onLine: (isUp) => {
        this.isLineDown = !isUp;
        // The server acts on a repeat only once, so whatever may have been lost is sent again.
        for (const { message } of this.#unanswered.values()) this.#connection.send(message);
        listener.onChange();
      },
    });
  }

  get mySides() {
    return SIDES.filter((side) => this.table.seats[side].yours);
  }

  /** Whether the player's move is shown, but not yet confirmed. */
  get isSending() {
    return this.#pending !== null;
  }

  get shownPlies() {
    return this.cursor ?? this.plies.length;
  }

  /** @returns {Scene} */
  get scene() {
    return this.plies[this.shownPlies - 1]?.scene ?? this.table.opening;
  }

  /** @returns {Picture} */
  get picture() {
    const later = this.plies.slice(this.shownPlies);
    const settled = later.reduceRight((board, ply) => undone(board, ply.effects), this.table.board);
    const pending = this.cursor === null ? this.#pending : null;
    const last = pending ?? this.plies.slice(0, this.shownPlies).findLast((ply) => ply.gestures.length > 0);
    return {
      layout: this.layout,
      board: pending ? applied(settled, pending.effects) : settled,
      last_move: cellsOf(last),
      marks: pending ? [] : this.scene.marks,
    };
  }

  /** @returns {Turn} */
  get turn() {
    const { options, premoves, turn } = this.table;
    const lockedBecause = this.cursor === null ? this.table.status : say("looking-back-here");
    const locked = {
      side: null,
      candidates: [],
      isPremove: false,
      premove: null,
      lockedBecause,
      isSending: this.isSending,
    };
    if (this.cursor !== null) return locked;
    if (this.#pending) {
      // What may be premoved is not known until the server answers, so anything is kept for then.
      if (!this.layout.sliding || this.mySides.length !== 1) return locked;
      const cells = [...this.table.board.keys()];
      const slides = this.picture.board.flatMap((piece, from) =>
        piece && this.layout.pieces[piece].side === turn
          ? cells.filter((to) => to !== from).map((to) => ({ from, to, effects: [] }))
          : [],
      );
      return { ...locked, side: turn, candidates: slides, isPremove: true, premove: this.premove };
    }
    if (options.length > 0) return { ...locked, side: turn, candidates: candidatesOf(options) };
    if (premoves.length === 0) return locked;
    const candidates = premoves.map((gesture) => ({ ...gesture, effects: [] }));
    return { side: this.mySides[0], candidates, isPremove: true, premove: this.premove };
  }

  /** @param {number} plies How many to show. All of them is the live position. */
  browse(plies) {
    this.cursor = Math.max(0, plies) >= this.plies.length ? null : Math.max(0, plies);
    if (this.cursor !== null) this.premove = null;
    this.#listener.onChange();
  }

  /**
   * Plays a gesture, or keeps it for after the opponent's move. None cancels what was kept.
   * @param {Gesture | null} gesture
   */
  gesture(gesture) {
    const option = gesture && !this.#pending && optionFor(this.table.options, gesture);
    this.premove = this.turn.isPremove ? gesture : null;
    if (option) this.play(option.id).catch(this.#listener.onRefusal);
    else this.#listener.onChange();
  }

  /**
   * Sends a move in any notation, and shows it at once if it is one of the options.
   * @param {string} move
   */
  async play(move) {
    const pending = this.table.options.find(({ id, notation }) => move === id || move === notation) ?? null;
    const thought =
      this.#turnBegan === null ? {} : { think_ms: Math.round(performance.now() - this.#turnBegan) };
    this.#pending = pending;
    this.cursor = null;
    this.#listener.onChange();
    if (pending) this.#listener.onOwnMove(pending);
    try {
      await this.#send({ action: "move", move, ...thought });
    } finally {
      // It is still pending only if it was refused, and a premove can't follow that.
      if (pending && this.#pending === pending) [this.#pending, this.premove] = [null, null];
      this.#listener.onChange();
    }
  }

  /** @param {Action} action */
  async act(action) {
    try {
      await this.#send(action);
    } catch (error) {
      // The computer's move may cross a pause or a take-back, which are wanted all the same.
      if (error instanceof Refusal && error.code === "stale" && this.table.solo) await this.#send(action);
      else throw error;
    }
  }

  /**
   * @param {Action} action
   * @returns {Promise<void>}
   */
  #send(action) {
    const request = ++this.#requests;
    const message = { ...action, version: this.table.version, request };
    this.#connection.send(message);
    return new Promise((resolve, reject) => this.#unanswered.set(request, { message, resolve, reject }));
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "table") this.#receive(message);
    if (message.type === "moved") this.#receive(afterMoves(this.table, message));
    const asked = this.#unanswered.get(message.request);
    this.#unanswered.delete(message.request);
    if (message.type === "done") asked?.resolve();
    if (message.type === "refused") asked?.reject(new Refusal(message));
  }

  /** @param {Table} table */
  #receive(table) {
    const before = this.table;
    this.table = table;
    this.receivedAt = performance.now();
    this.plies = [...this.plies.slice(0, table.plies_kept), ...table.plies];
    if (table.board_version !== before.board_version || table.outcome) this.#beginTurn(before);
    if (table.paused) this.#turnBegan = null;
    this.#listener.onChange();
    if (table.version !== before.version) this.#listener.onNews(before);
  }

  /** @param {Table} before */
  #beginTurn(before) {
    const { moves } = this.table;
    const wentOn = before.moves.every((move, index) => moves[index] === move);
    const replies = moves.length - before.moves.length - (this.#pending ? 1 : 0);
    const kept = wentOn ? this.premove : null;
    const premove = replies === 1 && kept ? optionFor(this.table.options, kept) : undefined;
    if (!wentOn) this.cursor = null;
    const early =
      replies === 0 &&
      this.#pending &&
      this.table.premoves.find(({ from, to }) => from === kept?.from && to === kept?.to);
    this.premove = early || null;
    this.#pending = null;
    this.#turnBegan = this.receivedAt;
    if (premove) this.play(premove.id).catch(this.#listener.onRefusal);
  }
}
