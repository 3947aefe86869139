/** @import { Cell, Placement } from "#api" */
/** @import { Geometry } from "./geometry.js" */

import { element } from "../dom.js";
import { place } from "./geometry.js";

/** Longer than any animation of a piece that leaves. */
const LEAVING_MS = 300;

/** @param {string} id */
export function pieceElement(id) {
  return element("span", { class: "piece", "data-piece": id });
}

/** The pieces on a board. Their elements are kept from one position to the next, so CSS animates them. */
export class Pieces {
  element = element("span", { class: "pieces", "aria-hidden": "true" });
  /** @type {Map<Cell, HTMLElement>} */
  #byCell = new Map();
  #isFirstRender = true;

  /** @param {Cell} cell */
  at(cell) {
    return this.#byCell.get(cell);
  }

  /**
   * @param {Placement} board
   * @param {Geometry} geometry
   */
  show(board, geometry) {
    const lifted = new Map([...this.#byCell].filter(([cell, piece]) => piece.dataset.piece !== board[cell]));
    for (const cell of lifted.keys()) this.#byCell.delete(cell);

    board.forEach((id, cell) => {
      if (id === null) return;
      const piece = this.at(cell) ?? this.#elementFor(id, cell, lifted, geometry);
      this.#byCell.set(cell, piece);
      if (!piece.classList.contains("dragged")) place(piece, geometry.point(cell));
    });
    for (const [cell, piece] of lifted) {
      piece.className = board[cell] && !geometry.layout.sliding ? "piece turning-away" : "piece leaving";
      setTimeout(() => piece.remove(), LEAVING_MS);
    }
    this.#isFirstRender = false;
  }

  /**
   * The element for a piece that is new on its cell: the nearest of its kind that was lifted, if
   * pieces slide, or else a new one.
   * @param {string} id
   * @param {Cell} cell
   * @param {Map<Cell, HTMLElement>} lifted
   * @param {Geometry} geometry
   */
  #elementFor(id, cell, lifted, geometry) {
    const [goal, { sliding }] = [geometry.point(cell), geometry.layout];
    /** @param {Cell} from */
    const distance = (from) => Math.hypot(geometry.point(from).x - goal.x, geometry.point(from).y - goal.y);
    const sameKind = [...lifted].filter(([, piece]) => sliding && piece.dataset.piece === id);
    const [nearest] = sameKind.sort(([one], [other]) => distance(one) - distance(other));
    if (nearest) {
      lifted.delete(nearest[0]);
      return nearest[1];
    }
    const piece = pieceElement(id);
    if (!this.#isFirstRender) piece.classList.add(!sliding && lifted.has(cell) ? "turning-up" : "arriving");
    this.element.append(piece);
    return piece;
  }
}
