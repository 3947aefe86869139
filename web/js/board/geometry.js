/** @import { Cell, Layout } from "../types.js" */

/** @typedef {{x: number, y: number}} Spot In cells from the top left, as the viewer sees the board. */

/** Where each cell is on the screen, whichever way up the board is. */
export class Geometry {
  /**
   * @param {Layout} layout
   * @param {boolean} isFlipped
   */
  constructor(layout, isFlipped) {
    this.layout = layout;
    this.isFlipped = isFlipped;
    this.width = layout.columns.length;
    this.height = layout.rows.length;
  }

  /**
   * @param {Cell} cell
   * @returns {Spot}
   */
  spot(cell) {
    const seen = this.#turned(cell);
    return { x: seen % this.width, y: Math.floor(seen / this.width) };
  }

  /**
   * @param {Spot} spot
   * @returns {Cell | null}
   */
  cellAt({ x, y }) {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? this.#turned(Math.floor(y) * this.width + Math.floor(x)) : null;
  }

  /**
   * @param {Cell} cell
   * @returns {[string, string]} The labels of its column and its row.
   */
  labels(cell) {
    const { columns, rows } = this.layout;
    return [columns[cell % this.width], rows[Math.floor(cell / this.width)]];
  }

  /** @param {Cell} cell */
  name(cell) {
    return this.labels(cell).join("");
  }

  /**
   * @param {string} column
   * @param {string} row
   * @returns {Cell | null}
   */
  named(column, row) {
    const [x, y] = [this.layout.columns.indexOf(column), this.layout.rows.indexOf(row)];
    return x < 0 || y < 0 ? null : y * this.width + x;
  }

  /** @param {number} index */
  #turned(index) {
    return this.isFlipped ? this.width * this.height - 1 - index : index;
  }
}

/**
 * Puts an element of the pieces' layer on a spot.
 * @param {HTMLElement} target
 * @param {Spot} spot
 */
export function place(target, { x, y }) {
  target.style.setProperty("--x", String(x));
  target.style.setProperty("--y", String(y));
}
