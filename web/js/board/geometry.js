/** @import { Cell, Layout } from "#api" */

/** @typedef {{x: number, y: number}} Point In cells from the top left, as the viewer sees the board. */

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
   * @returns {Point}
   */
  point(cell) {
    const index = this.#flipped(cell);
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /**
   * @param {Point} point
   * @returns {Cell | null}
   */
  cellAt({ x, y }) {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? this.#flipped(Math.floor(y) * this.width + Math.floor(x)) : null;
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
  #flipped(index) {
    return this.isFlipped ? this.width * this.height - 1 - index : index;
  }
}

/**
 * Puts an element of the pieces' layer at a point.
 * @param {HTMLElement} target
 * @param {Point} point
 */
export function place(target, { x, y }) {
  target.style.setProperty("--x", String(x));
  target.style.setProperty("--y", String(y));
}
