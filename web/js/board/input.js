/** @import { Cell, Effect, Gesture, Side } from "../types.js" */
/** @import { Board } from "./board.js" */

import { element, setAttribute } from "../dom.js";
import { toast } from "../feedback.js";
import { preferences } from "../preferences.js";
import { say } from "../strings.js";
import { Chooser } from "./chooser.js";
import { place } from "./geometry.js";
import { pieceElement } from "./pieces.js";
import { describeCell } from "./words.js";

/** @typedef {Gesture & {effects: Effect[]}} Candidate A gesture that the board accepts. */
/**
 * @typedef {object} Turn
 * @property {Side | null} side Whose pieces can be picked up.
 * @property {Candidate[]} candidates
 * @property {boolean} isPremove
 * @property {boolean} [isSending] Whether the player's own move awaits its answer.
 * @property {Gesture | null} premove The one that is waiting.
 * @property {string} [lockedBecause] Why no side can move.
 */
/** @typedef {{ctrlKey?: boolean, isImprecise?: boolean}} Manner */

const PROMPT_MS = 1500;

/** Turns presses on cells, by whatever device, into gestures, and shows what can be pressed. */
export class BoardInput {
  /** @type {Cell | null} The piece that is picked up, or the placement that awaits its second tap. */
  selected = null;
  #board;
  #onGesture;
  #announce;
  #chooser;
  /** @type {Cell | null} Where the piece in hand goes at a second press. */
  #aimedAt = null;
  /** @type {Cell | null} */
  #choosingAt = null;
  #previews = element("span", { class: "pieces previews", "aria-hidden": "true" });
  /** @type {Turn} */
  #turn = { side: null, candidates: [], isPremove: false, premove: null };
  /** @type {Cell | null} */
  #hovered = null;

  /**
   * @param {Board} board
   * @param {(gesture: Gesture | null) => void} onGesture None means that the player cancelled.
   * @param {(news: string) => void} announce
   */
  constructor(board, onGesture, announce) {
    this.#announce = announce;
    this.#board = board;
    this.#onGesture = onGesture;
    this.#chooser = new Chooser(board);
    board.field.append(this.#previews);
    board.grid.role = "grid";
    for (const cell of board.cells) cell.role = "gridcell";
  }

  /**
   * Says what may be done now. A piece in hand stays there if it is still the player's to move.
   * @param {Turn} turn
   */
  offer(turn) {
    const [before, after] = [this.#turn.premove, turn.premove];
    if (after && after !== before)
      this.#announce(say("premove-set", { square: describeCell(this.#board, after.to) }));
    if (before && !after && !turn.isSending) this.#announce(say("premove-gone"));
    this.#turn = turn;
    if (this.#choosingAt !== null && this.endingOn(this.#choosingAt).length === 0) this.#chooser.close();
    const held = this.selected;
    if (held !== null && !this.canPickUp(held) && this.#placing(held).length === 0) {
      this.selected = null;
      this.#aimedAt = null;
      this.#chooser.close();
    }
    this.#paint();
  }

  get candidates() {
    return this.#turn.candidates;
  }

  /** Whether there is something to cancel. */
  get isEngaged() {
    return this.selected !== null || this.#turn.premove !== null;
  }

  /** @param {Cell} cell */
  canPickUp(cell) {
    const { layout } = this.#board.geometry;
    const piece = this.#board.placement[cell];
    return layout.sliding && piece !== null && layout.pieces[piece].side === this.#turn.side;
  }

  /**
   * The ways to end a gesture on a cell just now.
   * @param {Cell} cell
   */
  endingOn(cell) {
    const slides = this.#turn.candidates.filter(({ from, to }) => from === this.selected && to === cell);
    return [...slides, ...this.#placing(cell)];
  }

  /**
   * @param {Cell} cell
   * @param {Manner} [manner]
   */
  press(cell, manner = {}) {
    const endings = this.endingOn(cell);
    if (endings.length === 0 || (this.#turn.isSending && this.canPickUp(cell))) {
      if (!this.canPickUp(cell) || cell === this.selected) return this.#refuse(cell);
      this.select(cell);
      this.#announce(say("picked-up", { square: describeCell(this.#board, cell) }));
    } else if (this.#needsConfirming(manner) && cell !== (this.#aimedAt ?? this.selected)) {
      this.#aimedAt = cell;
      this.selected = endings[0].from ?? cell;
      this.#paint();
      toast(say("press-again"), PROMPT_MS);
    } else if (endings.length === 1 || this.#choosesUnasked(manner)) {
      this.#finish(endings[0]);
    } else {
      this.#choosingAt = cell;
      this.#chooser.open(endings, (chosen) => (chosen ? this.#finish(chosen) : this.select(null)));
    }
  }

  /** @param {Cell | null} cell */
  select(cell) {
    this.selected = cell;
    this.#aimedAt = null;
    this.#paint();
  }

  /** Puts down the piece in hand, and forgets any premove. */
  cancel() {
    this.#chooser.close();
    this.#finish(null);
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    if (cell === this.#hovered) return;
    this.#hovered = cell;
    this.#paint();
  }

  /** @param {Cell} cell Where a press can do nothing. */
  #refuse(cell) {
    const { side, lockedBecause, premove } = this.#turn;
    if (side === null) this.#announce(lockedBecause ?? "");
    else if (cell === this.selected) this.#announce(say("put-down"));
    else if (!premove) this.#announce(say("not-playable", { square: describeCell(this.#board, cell) }));
    this.cancel();
  }

  /** @param {Manner} manner */
  #needsConfirming({ isImprecise }) {
    return preferences.confirm === "always" || (preferences.confirm === "small" && isImprecise);
  }

  /**
   * Ctrl asks for the opposite of the preference.
   * @param {Manner} manner
   */
  #choosesUnasked({ ctrlKey = false }) {
    const { autochoice } = preferences;
    return (autochoice === "always" || (autochoice === "premove" && this.#turn.isPremove)) !== ctrlKey;
  }

  /** @param {Cell} cell */
  #placing(cell) {
    return this.#turn.candidates.filter(({ from, to }) => from === undefined && to === cell);
  }

  /** @param {Gesture | null} gesture */
  #finish(gesture) {
    this.select(null);
    this.#onGesture(gesture);
  }

  #paint() {
    const { cells, placement, geometry } = this.#board;
    const { candidates, isPremove, premove } = this.#turn;
    const reachable = candidates.filter(({ from }) => from === undefined || from === this.selected);
    const targets = new Set(this.#turn.isSending ? [] : reachable.map(({ to }) => to));
    // Where any empty cell will do, saying so of each would be noise.
    const isFreeForAll =
      !geometry.layout.sliding &&
      placement.every((piece, cell) => piece || targets.has(cell) || cells[cell].dataset.mark);
    this.#board.toggleAttribute("data-premoving", isPremove);
    this.#board.toggleAttribute("data-locked", this.#turn.side === null);

    cells.forEach((target, cell) => {
      const piece = placement[cell];
      const isTarget = targets.has(cell);
      setAttribute(target, "data-target", isTarget && (piece ? "piece" : "empty"));
      setAttribute(target, "aria-selected", (cell === this.selected || cell === this.#aimedAt) && "true");
      target.toggleAttribute("data-movable", this.canPickUp(cell));
      target.toggleAttribute("data-hovered", isTarget && cell === this.#hovered);
      target.toggleAttribute("data-premove", cell === premove?.from || cell === premove?.to);
      const content = describeCell(this.#board, cell);
      const label = isTarget && !isFreeForAll ? say("square-playable", { square: content }) : content;
      setAttribute(target, "aria-label", label);
    });
    this.#paintPreview();
  }

  /** Shows what the placement under the pointer would do. */
  #paintPreview() {
    const cell = this.selected ?? this.#hovered;
    const placing = cell === null ? [] : this.#placing(cell);
    const [candidate] = this.#aimedAt === null ? placing : this.endingOn(this.#aimedAt);
    const ghosts = (candidate?.effects ?? []).flatMap(({ from, to }) => {
      if (!to) return [];
      const ghost = pieceElement(to[1]);
      ghost.classList.add(from?.[0] === to[0] ? "would-turn" : "would-stand");
      place(ghost, this.#board.geometry.spot(to[0]));
      return [ghost];
    });
    this.#previews.replaceChildren(...ghosts);
  }
}
