import assert from "node:assert/strict";
import { test } from "node:test";
import { Window } from "happy-dom";

const { document, HTMLElement, localStorage } = new Window();
Object.assign(globalThis, { document, HTMLElement, localStorage, addEventListener() {} });
document.body.dataset.strings = JSON.stringify({
  labelled: "{$label}: {$value}",
  "list-separator": ", ",
  "sentence-separator": ". ",
  "diagram-arrow": "{$from} to {$to}",
  "diagram-threat": "Threat",
  "diagram-better": "Better move",
});
const { describeDiagram } = await import("../../web/js/coach/diagram-key.js");

test("marked cells are listed apart from arrows, so that they don't read as an arrow's ends", () => {
  const diagram = {
    arrows: [[1, 2, "threat"]],
    cells: [
      [2, "threat"],
      [3, "threat"],
      [4, "better"],
    ],
  };
  const board = { geometry: { name: (cell) => `a${cell}` } };
  assert.equal(describeDiagram(diagram, board), "Threat: a1 to a2. Threat: a2, a3. Better move: a4");
});
