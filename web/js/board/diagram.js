/** The arrows and marks that show a reason or a hint. Each meaning has its own shape as well as its colour. */

/** @import { Cell, Diagram, Meaning } from "#api" */
/** @import { Board } from "./board.js" */

import { svgElement } from "../dom.js";
import { h, render } from "../render.js";

/** @type {Record<Meaning, string>} Paths around the middle of a cell, whose side is 1. The stylesheet adds dashes. */
const MARKS = {
  threat: "M0-.44L.44 .36H-.44Z",
  victim: "M-.44 0a.44 .44 0 1 0 .88 0a.44 .44 0 1 0-.88 0h.16M.44 0h-.16M0-.44v.16M0 .44v-.16",
  support: "M-.42-.42H.42V.42H-.42Z",
  better: "M0-.44L.44 0L0 .44L-.44 0Z",
};

/**
 * An arrow from the origin to the right. The better move's is hollow.
 * @param {number} length
 * @param {Meaning} meaning
 */
function arrowPath(length, meaning) {
  const [tip, neck] = [length - 0.15, length - 0.48];
  return meaning === "better"
    ? `M.2-.1H${neck}V-.26L${tip} 0L${neck} .26V.1H.2Z`
    : `M.25 0H${tip}M${neck}-.2L${tip} 0L${neck} .2`;
}

/**
 * A halo sets the shape off from any board and any piece.
 * @param {Meaning} meaning
 * @param {number} length An arrow's, in cells. With 0 it is a cell's mark.
 * @param {string} [transform]
 */
export function shapeView(meaning, length, transform) {
  const d = length > 0 ? arrowPath(length, meaning) : MARKS[meaning];
  const props = { "data-meaning": meaning, "data-arrow": length > 0, transform };
  return h("g", props, h("path", { class: "halo", d }), h("path", { d }));
}

/** The layer of a board that shows a diagram. */
export class DiagramLayer {
  #board;
  #layer;

  /** @param {Board} board */
  constructor(board) {
    const { width, height } = board.geometry;
    const viewBox = `-0.5 -0.5 ${width} ${height}`;
    this.#board = board;
    this.#layer = svgElement("svg", { class: "diagram", viewBox, "aria-hidden": "true" });
    board.field.append(this.#layer);
  }

  /**
   * It must be called again after the board is flipped.
   * @param {Diagram | null | undefined} diagram
   */
  show(diagram) {
    const marks = diagram?.cells.map(([cell, meaning]) => this.#shape(cell, cell, meaning));
    render(this.#layer, [marks, diagram?.arrows.map((arrow) => this.#shape(...arrow))]);
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   * @param {Meaning} meaning
   */
  #shape(from, to, meaning) {
    const [start, end] = [from, to].map((cell) => this.#board.geometry.point(cell));
    const [across, down] = [end.x - start.x, end.y - start.y];
    const angle = (Math.atan2(down, across) * 180) / Math.PI;
    return shapeView(meaning, Math.hypot(across, down), `translate(${start.x} ${start.y}) rotate(${angle})`);
  }
}
