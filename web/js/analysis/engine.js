/** The engine's lines: as a list, as a bar beside the board, and on the board itself. */

/** @import { Cell, EngineLine } from "#api" */
/** @import { Board } from "../board/board.js" */
/** @import { AnalysisClient } from "./client.js" */

import { Shapes, shapesForMove } from "../board/shapes.js";
import { element, setAttribute } from "../dom.js";
import { showError } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { button, checkbox, inputValue, select } from "../widgets.js";
import { displayLine } from "./notation.js";

const LISTED_LINES = 3;
/** A move gets an arrow if it gives away no more points of winning chances than this. */
const NEARLY_AS_GOOD = 4;

/** @param {AnalysisClient} client */
export function engineView(client) {
  const { isEngineOn, search, engineError, opening } = client;
  const lines = search?.lines.slice(0, LISTED_LINES) ?? [];
  const isExact = lines.length > 0 && lines.every(({ exact }) => exact);
  const hasChoice = isEngineOn && client.outsideEngines.length > 0;
  const waiting = client.coverage.table_pending && say("tablebase-making");
  const depth = search ? search.depth > 0 && say("engine-depth", { depth: search.depth }) : waiting;
  const progress = isExact ? say("engine-exact") : depth;
  const items = lines.map(({ moves, score, text }) => {
    const onclick = () => client.play(moves[0]).catch(showError);
    return h(
      "li",
      {},
      button({ class: null, onclick }, h("strong", {}, score), " ", h("span", {}, displayLine(text))),
    );
  });
  return [
    h(
      "div",
      { class: hasChoice ? "engine-head with-choice" : "engine-head" },
      checkbox(say("engine-switch"), {
        checked: isEngineOn,
        onchange: () => client.switchEngine(!isEngineOn),
      }),
      hasChoice && engineField(client),
      h("span", { id: "engine-state", class: "muted" }, isEngineOn && (engineError || progress)),
      h("span", { id: "opening", class: "muted", title: opening }, opening),
    ),
    isEngineOn && !engineError && h("ol", { id: "lines" }, items),
  ];
}

/** @param {AnalysisClient} client */
function engineField(client) {
  const options = client.outsideEngines.map((name) => /** @type {const} */ ([name, name]));
  const onchange = (/** @type {Event} */ event) => client.chooseEngine(inputValue(event));
  return select(
    { id: "engine-choice", "aria-label": say("engine-which"), value: client.outsideEngine, onchange },
    [["", "Plywood"], ...options],
  );
}

/** The layers that show the engine's lines on a board. */
export class EngineOverlay {
  #board;
  #arrows;
  #bar = element("span", { class: "contents", "aria-hidden": "true" });
  #badges = element("span", { class: "pieces values", "aria-hidden": "true" });
  /** The bar keeps its level between searches, so that it doesn't jump to the middle at every move. */
  #chance = 50;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#arrows = new Shapes(board);
    board.append(this.#bar);
    board.field.append(this.#badges);
  }

  /** @param {Pick<AnalysisClient, "search" | "ending" | "isEngineOn" | "engineError" | "bottomSide" | "sideToMove">} client */
  draw({ search, ending, isEngineOn, engineError, bottomSide, sideToMove }) {
    const lines = search?.lines ?? [];
    const [best] = lines;
    this.#chance = (ending ?? best)?.chance ?? this.#chance;
    const bar = {
      class: "evaluation-bar",
      "data-flipped": bottomSide === "second",
      style: { "--chance": `${this.#chance}%` },
    };
    render(this.#bar, isEngineOn && !engineError && best?.score !== "" && h("span", bar));

    // A forced win by placing pieces is shown as its numbered moves, and not as arrows.
    const isNumbered = best?.forced && !this.#board.geometry.layout.sliding;
    const good = lines.filter(
      ({ chance, margin }) => !isNumbered && !margin && Math.abs(chance - best.chance) <= NEARLY_AS_GOOD,
    );
    this.#arrows.show(
      good.flatMap(({ gestures }, rank) => shapesForMove(gestures[0], rank === 0 ? "blue" : "faint")),
    );
    const margins = lines.map(
      ({ gestures: [gesture], margin, exact }) =>
        gesture &&
        margin &&
        this.#badge(gesture.to, margin, { "data-exact": exact, "data-best": margin === best.margin }),
    );
    const numbers = (isNumbered ? best.gestures : []).map((gesture, ply) => {
      const side = (ply % 2 === 0) === (sideToMove === "first") ? "first" : "second";
      return gesture && this.#badge(gesture.to, String(ply + 1), { [`data-${side}`]: true });
    });
    render(this.#badges, [margins, numbers]);
    this.#describeCells(lines);
  }

  /**
   * Gives a screen reader the margins that the badges show.
   * @param {EngineLine[]} lines
   */
  #describeCells(lines) {
    const lineTo = new Map(lines.map((line) => [line.gestures[0]?.to, line]));
    this.#board.cells.forEach((target, cell) => {
      const { margin, exact } = lineTo.get(cell) ?? {};
      setAttribute(
        target,
        "aria-description",
        margin && exact ? `${margin}, ${say("engine-exact")}` : margin,
      );
    });
  }

  /**
   * @param {Cell} cell
   * @param {string} text
   * @param {Record<string, boolean>} attributes
   */
  #badge(cell, text, attributes) {
    const { x, y } = this.#board.geometry.point(cell);
    const style = { "--x": String(x), "--y": String(y) };
    return h("span", { class: "piece", style, ...attributes }, h("span", {}, text));
  }
}
