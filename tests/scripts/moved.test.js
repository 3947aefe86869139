import assert from "node:assert/strict";
import { test } from "node:test";
import { optionFor } from "../../web/js/board/effects.js";
import { applyMoved } from "../../web/js/table/moved.js";
import { PASS, placing } from "./helpers.js";

const TABLE = {
  version: 4,
  board_version: 2,
  title: "Kept",
  moves: ["0"],
  board: ["x", null, null],
  turn: "second",
};
const MOVED = { version: 6, turn: "first", plies: [placing(1, "o"), PASS], options: [], premoves: [] };

test("the plies of a message are added to the moves and the board", () => {
  const table = applyMoved(structuredClone(TABLE), MOVED);
  assert.deepEqual(table, {
    ...TABLE,
    ...MOVED,
    board_version: 6,
    moves: ["0", "1", "pass"],
    board: ["x", "o", null],
    plies_kept: 1,
  });
});

test("packed options and premoves match the gestures that the board makes", () => {
  const options = [
    ["2", "c1", [[null, 2, null]], [[null, [2, "x"]]]],
    [
      "02",
      "a1-c1",
      [[0, 2, "large"]],
      [
        [
          [0, "x"],
          [2, "large"],
        ],
      ],
    ],
  ];
  const table = applyMoved(TABLE, { ...MOVED, options, premoves: [[0, 1, null]] });
  assert.deepEqual(optionFor(table.options, { to: 2 }).effects, [{ from: null, to: [2, "x"] }]);
  assert.equal(optionFor(table.options, { from: 0, to: 2, choice: "large" }).notation, "a1-c1");
  assert.deepEqual(table.premoves, [{ from: 0, to: 1, choice: undefined }]);
});
