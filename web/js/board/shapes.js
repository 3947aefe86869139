/** @import { Cell, Gesture } from "#api" */
/** @import { Board } from "./board.js" */
/** @import { Geometry } from "./geometry.js" */

import { svgElement } from "../dom.js";

/** @typedef {{from: Cell, to: Cell, colour: string}} Shape An arrow, or a circle if both cells are the same. */

/** These sizes are in cells. */
const SHAFT_WIDTH = 0.17;
const HEAD = { length: 0.42, width: 0.5 };
const CIRCLE_RADIUS = 0.45;

/**
 * @param {Shape} shape
 * @param {Geometry} geometry
 */
function shapeElement({ from, to, colour }, geometry) {
  const [start, end] = [geometry.point(from), geometry.point(to)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const common = { "data-colour": colour, transform: `translate(${start.x} ${start.y}) rotate(${angle})` };
  if (from === to) return svgElement("circle", { ...common, r: CIRCLE_RADIUS });
  const tip = Math.hypot(across, down);
  const [neck, shaft, barb] = [tip - HEAD.length, SHAFT_WIDTH / 2, HEAD.width / 2];
  const outline = `M0.25 ${-shaft}H${neck}V${-barb}L${tip} 0L${neck} ${barb}V${shaft}H0.25Z`;
  return svgElement("path", { ...common, d: outline });
}

/**
 * The arrow or the circle that points a move out.
 * @param {Gesture | null | undefined} gesture
 * @param {string} colour
 * @returns {Shape[]}
 */
export function shapesForMove(gesture, colour) {
  return gesture ? [{ from: gesture.from ?? gesture.to, to: gesture.to, colour }] : [];
}

/** A layer of arrows and circles over a board. */
export class Shapes {
  #board;
  #layer;
  /** @type {Shape[]} */
  #shapes = [];

  /** @param {Board} board */
  constructor(board) {
    const { width, height } = board.geometry;
    this.#board = board;
    this.#layer = svgElement("svg", {
      class: "shapes",
      viewBox: `-0.5 -0.5 ${width} ${height}`,
      "aria-hidden": "true",
    });
    board.field.append(this.#layer);
    board.addEventListener("flip", () => this.show(this.#shapes));
  }

  /** @param {Shape[]} shapes */
  show(shapes) {
    this.#shapes = shapes;
    this.#layer.replaceChildren(...shapes.map((shape) => shapeElement(shape, this.#board.geometry)));
  }
}
