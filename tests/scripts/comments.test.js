import assert from "node:assert/strict";
import { test } from "node:test";
import { shapesIn, withoutCommands } from "../../web/js/analysis/comments.js";
import { Geometry } from "../../web/js/board/geometry.js";

const LAYOUT = { columns: ["a", "b", "c"], rows: ["2", "1"] };
const COMMENT = "Good [sic] [%cal Ga1c2,Ra1z9] [%csl Yb2]";

test("commands are left out of a comment's text", () => {
  assert.equal(withoutCommands(COMMENT), "Good [sic]");
});

test("arrows and circles are read from a comment, except those off the board", () => {
  assert.deepEqual(shapesIn(COMMENT, new Geometry(LAYOUT, false)), [
    { from: 3, to: 2, colour: "green" },
    { from: 1, to: 1, colour: "yellow" },
  ]);
});
