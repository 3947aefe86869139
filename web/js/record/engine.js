/** @import { Board } from "../board/board.js" */
/** @import { Cell, EngineLine } from "../types.js" */
/** @import { Study } from "./study.js" */

import { place } from "../board/geometry.js";
import { pointingAt, Shapes } from "../board/shapes.js";
import { element, find, setText } from "../dom.js";
import { showRefusal } from "../feedback.js";
import { say } from "../strings.js";

const LISTED_LINES = 3;
/** A move gets an arrow if it gives away no more points of winning chances than this. */
const NEARLY_AS_GOOD = 4;

/** The engine's lines: as a list, as a bar beside the board, and on the board itself. */
export class EnginePanel {
  #study;
  #board;
  #shapes;
  #bar = element("span", { class: "evaluation-bar", "aria-hidden": "true" });
  #values = element("span", { class: "pieces values", "aria-hidden": "true" });
  /** They stay while their text changes, so that neither a press nor the focus is lost. */
  #buttons = Array.from({ length: LISTED_LINES }, () =>
    element("button", { type: "button" }, element("strong"), " ", element("span")),
  );

  /**
   * @param {Study} study
   * @param {Board} board
   */
  constructor(study, board) {
    this.#study = study;
    this.#board = board;
    this.#shapes = new Shapes(board);
    board.append(this.#bar);
    board.field.append(this.#values);
    const toggle = find("#engine input", HTMLInputElement);
    toggle.checked = study.isEngineOn;
    toggle.onchange = () => study.switchEngine(toggle.checked);
    this.#buttons.forEach((button, rank) => {
      find("#lines", HTMLElement).append(element("li", {}, button));
      button.onclick = () =>
        study.play(study.thought?.lines[rank]?.moves.slice(0, 1) ?? []).catch(showRefusal);
    });
  }

  render() {
    const { isEngineOn, thought, refusal, opening } = this.#study;
    const lines = thought?.lines ?? [];
    const state = lines[0]?.exact
      ? say("engine-exact")
      : thought
        ? say("engine-depth", { depth: thought.depth })
        : "";
    setText(find("#engine-state", HTMLElement), isEngineOn ? refusal || state : "");
    setText(find("#opening", HTMLElement), opening);
    find("#opening", HTMLElement).title = opening;
    find("#lines", HTMLElement).hidden = !isEngineOn || refusal !== "";
    this.#buttons.forEach((button, rank) => {
      button.hidden = rank >= lines.length;
      setText(button.children[0], lines[rank]?.score ?? "");
      setText(button.children[1], lines[rank]?.text ?? "");
    });
    this.#bar.hidden = !isEngineOn || refusal !== "";
    this.#bar.toggleAttribute("data-flipped", this.#board.geometry.isFlipped);
    if (lines[0]) this.#bar.style.setProperty("--chance", `${lines[0].chance}%`);
    this.#markBoard(lines);
  }

  /** @param {EngineLine[]} lines */
  #markBoard(lines) {
    const [best] = lines;
    const { cells, geometry } = this.#board;
    const isNumbered = best?.forced && !geometry.layout.sliding;
    const good = lines.filter(
      ({ chance, margin }) => !isNumbered && !margin && Math.abs(chance - best.chance) <= NEARLY_AS_GOOD,
    );
    this.#shapes.show(
      good.flatMap(({ gestures }, rank) => pointingAt(gestures[0], rank === 0 ? "blue" : "faint")),
    );

    for (const cell of cells) cell.removeAttribute("aria-description");
    const values = lines.flatMap(({ gestures: [gesture], margin, exact }) => {
      if (!gesture || !margin) return [];
      cells[gesture.to].setAttribute(
        "aria-description",
        exact ? `${margin}, ${say("engine-exact")}` : margin,
      );
      return [this.#sign(gesture.to, margin, { exact, best: margin === best.margin })];
    });
    const steps = (isNumbered ? best.gestures : []).flatMap((gesture, ply) =>
      gesture
        ? [
            this.#sign(gesture.to, String(ply + 1), {
              [(ply % 2 === 0) === (this.#study.mover === "first") ? "first" : "second"]: true,
            }),
          ]
        : [],
    );
    this.#values.replaceChildren(...values, ...steps);
  }

  /**
   * @param {Cell} cell
   * @param {string} text
   * @param {Record<string, boolean>} traits
   */
  #sign(cell, text, traits) {
    const sign = element("span", { class: "piece" }, element("span", {}, text));
    for (const [trait, has] of Object.entries(traits)) sign.toggleAttribute(`data-${trait}`, has);
    place(sign, this.#board.geometry.spot(cell));
    return sign;
  }
}
