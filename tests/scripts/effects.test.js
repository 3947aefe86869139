import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEffects, candidatesOf, cellsOf, optionFor, revertEffects } from "../../web/js/board/effects.js";
import { placing, seededRandom, shuffled } from "./helpers.js";

test("two pieces can swap cells", () => {
  const swap = [
    { from: [0, "a"], to: [1, "a"] },
    { from: [1, "b"], to: [0, "b"] },
  ];
  assert.deepEqual(applyEffects(["a", "b"], swap), ["b", "a"]);
});

test("a capture with a promotion is applied and reverted", () => {
  const effects = [
    { from: [0, "small"], to: [1, "large"] },
    { from: [1, "enemy"], to: null },
  ];
  assert.deepEqual(applyEffects(["small", "enemy"], effects), [null, "large"]);
  assert.deepEqual(revertEffects([null, "large"], effects), ["small", "enemy"]);
});

test("reverting any move gives the board back, and neither changes its input", () => {
  const random = seededRandom(2);
  for (let round = 0; round < 200; round++) {
    const board = Object.freeze(Array.from({ length: 8 }, () => ["a", "b", null][random(3)]));
    const cells = shuffled([...board.keys()], random).slice(random(8));
    const effects = shuffled(cells, random).map((to, index) => ({
      from: board[cells[index]] && [cells[index], board[cells[index]]],
      to: random(4) > 0 ? [to, "c"] : null,
    }));
    assert.deepEqual(revertEffects(Object.freeze(applyEffects(board, effects)), effects), board);
  }
});

test("a gesture finds its move by both cells and the choice", () => {
  const options = [
    { id: "large", gestures: [{ from: 0, to: 1, choice: "large" }], effects: [] },
    {
      id: "either",
      gestures: [
        { from: 0, to: 2 },
        { from: 0, to: 3 },
      ],
      effects: [],
    },
  ];
  assert.equal(optionFor(options, { from: 0, to: 1, choice: "large" }).id, "large");
  assert.equal(optionFor(options, { from: 0, to: 1 }), undefined);
  assert.equal(optionFor(options, { from: 0, to: 3 }).id, "either");
  assert.equal(candidatesOf(options).length, 3);
});

test("the cells of a move include cell 0", () => {
  assert.deepEqual(
    [cellsOf(placing(0)), cellsOf({ gestures: [{ from: 0, to: 5 }] }), cellsOf()],
    [[0], [0, 5], []],
  );
});
