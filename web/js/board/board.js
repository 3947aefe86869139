/** @import { Cell, Picture, Placement } from "#api" */
/** @import { Point } from "./geometry.js" */

import { element, setAttribute } from "../dom.js";
import { showError } from "../feedback.js";
import { Geometry } from "./geometry.js";
import { Pieces } from "./pieces.js";

/**
 * `<ply-board>` draws any game, and knows the rules of none. Its look comes from the stylesheet of
 * the layout's theme, and `BoardInput` makes it playable. It fires `flip` when it is turned round,
 * `refuse` when the player tries an illegal move, and `ambiguous` when they may have tried one.
 */
export class Board extends HTMLElement {
  /** Holds the cells and the layers above them. */
  field = element("span", { class: "field-of-play" });
  grid = element("span", { class: "grid" });
  pieces = new Pieces();
  /** @type {HTMLElement[]} By cell. */
  cells = [];
  /** @type {Placement} */
  placement = [];
  #rowLabels = element("span", { class: "row-labels", "aria-hidden": "true" });
  #columnLabels = element("span", { class: "column-labels", "aria-hidden": "true" });
  /** @type {Geometry | null} */
  #geometry = null;

  get geometry() {
    if (!this.#geometry) throw new Error("The board has shown nothing yet");
    return this.#geometry;
  }

  /**
   * Shows a position. Every picture that one board shows must have the same layout.
   * @param {Picture} picture
   * @param {boolean} [isFlipped]
   */
  show(picture, isFlipped = false) {
    if (this.#geometry?.isFlipped !== isFlipped) {
      this.#geometry = new Geometry(picture.layout, isFlipped);
      if (this.cells.length === 0) this.#build();
      this.#arrange();
      this.dispatchEvent(new Event("flip"));
    }
    this.placement = picture.board;
    this.pieces.show(picture.board, this.geometry);
    const marks = new Map(picture.marks.map(({ cell, kind }) => [cell, kind]));
    this.cells.forEach((target, cell) => {
      target.toggleAttribute("data-last", picture.last_move.includes(cell));
      setAttribute(target, "data-mark", marks.get(cell));
    });
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.field.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * this.geometry.width,
      y: ((clientY - top) / height) * this.geometry.height,
    };
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Cell | null}
   */
  cellUnder(pointer) {
    return this.geometry.cellAt(this.pointUnder(pointer));
  }

  /**
   * Listens for illegal moves, whose reasons only the server knows.
   * @param {(move: string) => void} listener Gets the move as it could be typed: "h8", or "e2e5".
   */
  onRefusedMove(listener) {
    this.addEventListener("refuse", (event) => listener(/** @type {CustomEvent<string>} */ (event).detail));
  }

  /**
   * A press on one's own piece with the king held picks that piece up, but may have been meant as castling.
   * @param {(move: string) => Promise<unknown>} check Has the server refuse the move. Only a particular
   *   reason is shown, since the player may just have changed their mind.
   */
  onAmbiguousPress(check) {
    this.addEventListener("ambiguous", (event) =>
      check(/** @type {CustomEvent<string>} */ (event).detail).catch(
        (error) => error.code?.endsWith("_illegal_move") || showError(error),
      ),
    );
  }

  /**
   * Focuses the cell that is the board's one tab stop.
   * @param {FocusOptions} [options]
   */
  focusCursor(options) {
    this.cells.find((cell) => cell.tabIndex === 0)?.focus(options);
  }

  #build() {
    const { layout, width, height } = this.geometry;
    this.dataset.theme = layout.theme;
    this.toggleAttribute("data-sliding", layout.sliding);
    this.style.setProperty("--columns", String(width));
    this.style.setProperty("--rows", String(height));
    this.cells = Array.from({ length: width * height }, (_, cell) => {
      const target = element("span", { class: "cell", "data-square": this.geometry.name(cell) });
      target.toggleAttribute("data-dark", ((cell % width) + Math.floor(cell / width)) % 2 === 1);
      return target;
    });
    this.field.append(this.grid, this.pieces.element);
    this.append(this.field, this.#rowLabels, this.#columnLabels);
  }

  /** Orders the cells as they are seen, so that a screen reader meets them in that order too. */
  #arrange() {
    const { layout, width, height, isFlipped } = this.geometry;
    /** @type {<T>(list: T[]) => T[]} */
    const inViewOrder = (list) => (isFlipped ? [...list].reverse() : list);
    const cells = inViewOrder(this.cells);
    const rows = Array.from({ length: height }, (_, row) =>
      element("span", { class: "row", role: "row" }, ...cells.slice(row * width, (row + 1) * width)),
    );
    this.grid.replaceChildren(...rows);
    this.#rowLabels.replaceChildren(...inViewOrder(layout.rows).map((label) => element("span", {}, label)));
    this.#columnLabels.replaceChildren(
      ...inViewOrder(layout.columns).map((label) => element("span", {}, label)),
    );
  }
}

customElements.define("ply-board", Board);
