/** A diagram in words, for a screen reader, and as a key to its shapes. */

/** @import { Diagram, Meaning } from "#api" */
/** @import { Board } from "../board/board.js" */

import { joinList, spellSquares } from "../board/descriptions.js";
import { shapeView } from "../board/diagram.js";
import { h } from "../render.js";
import { say } from "../strings.js";

/** @type {Meaning[]} */
const MEANINGS = ["threat", "victim", "support", "better"];
const SAMPLE_ARROW = 1.6;

/**
 * Each kind of shape that a diagram has, with a sentence that lists them. Arrows and cells are listed apart,
 * because "a1 to b2, c3" reads as two arrows.
 * @param {Diagram} diagram
 * @param {Board} board
 */
function entriesOf({ arrows, cells }, { geometry }) {
  return MEANINGS.flatMap((meaning) => {
    const moves = arrows
      .filter((arrow) => arrow[2] === meaning)
      .map(([from, to]) => say("diagram-arrow", { from: geometry.name(from), to: geometry.name(to) }));
    const squares = cells.filter((cell) => cell[1] === meaning).map(([cell]) => geometry.name(cell));
    return [
      { length: SAMPLE_ARROW, names: moves },
      { length: 0, names: squares },
    ]
      .filter(({ names }) => names.length > 0)
      .map(({ length, names }) => ({
        meaning,
        length,
        text: say("labelled", { label: say(`diagram-${meaning}`), value: joinList(names) }),
      }));
  });
}

/**
 * @param {Diagram | null} diagram
 * @param {Board} board
 */
export function describeDiagram(diagram, board) {
  const entries = diagram ? entriesOf(diagram, board) : [];
  return entries.map(({ text }) => spellSquares(text)).join(say("sentence-separator"));
}

/**
 * @param {Diagram | null} diagram
 * @param {Board} board
 */
export function diagramKeyView(diagram, board) {
  /** @type {(meaning: Meaning, length: number) => ReturnType<typeof h>} */
  const sample = (meaning, length) => {
    const viewBox = length > 0 ? `0 -0.5 ${length} 1` : "-0.5 -0.5 1 1";
    return h("svg", { viewBox, "aria-hidden": true }, shapeView(meaning, length));
  };
  const items = (diagram ? entriesOf(diagram, board) : []).map(({ meaning, length, text }) =>
    h("li", { key: `${meaning} ${length}` }, sample(meaning, length), text),
  );
  return items.length > 0 && h("ul", { class: "diagram-key", "aria-label": say("diagram-key") }, items);
}
