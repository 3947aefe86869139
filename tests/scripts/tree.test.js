import assert from "node:assert/strict";
import { test } from "node:test";
import { Tree } from "../../web/js/analysis/tree.js";
import { PASS, placing, seededRandom, shuffled } from "./helpers.js";

/** A game of these plies on an empty board of six cells. */
function treeOf(...plies) {
  const nodes = [{ parent: null, ply: null }, ...plies.map((ply, parent) => ({ parent, ply }))];
  return new Tree({ nodes, own_nodes: nodes.length, board: Array(6).fill(null), opening: { marks: [] } });
}

test("a line branches where it leaves the game, and the game stays the first choice", () => {
  const tree = treeOf(placing(0), placing(1));
  const end = tree.addLine(0, [placing(0), placing(2), placing(3)]);
  assert.deepEqual(tree.movesTo(end), ["0", "2", "3"]);
  assert.deepEqual(tree.lineFrom(0), [0, 1, 2]);
  assert.deepEqual(
    tree.pathTo(end).map((node) => tree.isOwnLine(node)),
    [false, true, true],
  );
  assert.equal(tree.follow(0, ["0", "3"]), undefined);
  assert.equal(tree.follow(0, ["5", "0"]), undefined);
});

test("a line that continues the game is not part of its main line", () => {
  const tree = treeOf(placing(0));
  tree.addLine(1, [placing(1)]);
  assert.deepEqual(new Tree({ ...tree.record, nodes: tree.nodes }).mainLine, [0, 1]);
});

test("a picture after a pass marks the move that forced it", () => {
  const { board, last_move } = treeOf(placing(4), PASS).picture(2);
  assert.deepEqual([board, last_move], [[null, null, null, null, "x", null], [4]]);
});

test("the version changes with the tree, and only then", () => {
  const tree = treeOf(placing(0));
  const { version } = tree;
  tree.addLine(0, [placing(0)]);
  assert.equal(tree.version, version);
  tree.setOwnComment(1, "Good");
  assert.notEqual(tree.version, version);
  assert.deepEqual([tree.nodes[1].own_comment, tree.record.nodes[1].own_comment], ["Good", undefined]);
});

test("whatever order lines are added in, their moves find them and no node is doubled", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 100; round++) {
    const lines = Array.from({ length: 12 }, () => shuffled([0, 1, 2, 3], random).slice(0, 1 + random(4)));
    const tree = treeOf();
    for (const cells of lines)
      tree.addLine(
        0,
        cells.map((cell) => placing(cell)),
      );
    for (const cells of lines) {
      const node = tree.follow(0, cells.map(String));
      assert.deepEqual(tree.movesTo(node), cells.map(String));
      assert.deepEqual(
        tree.picture(node).board.flatMap((piece, cell) => (piece ? [cell] : [])),
        cells.toSorted(),
      );
    }
    const prefixes = lines.flatMap((cells) => cells.map((_, last) => cells.slice(0, last + 1).join()));
    assert.equal(tree.nodes.length, 1 + new Set(prefixes).size);
  }
});

test("moves are listed as in a book, each variation after the move that it replaces", () => {
  const tree = treeOf(placing(0), placing(1));
  for (const cells of [[2, 3], [2, 4], [5]])
    tree.addLine(
      0,
      cells.map((cell) => placing(cell)),
    );
  const listed = tree.readingOrder.map(
    ({ node, nesting, opensVariation }) =>
      `${opensVariation ? "(" : ""}${tree.nodes[node].ply.id}@${nesting}`,
  );
  assert.deepEqual(listed, ["0@0", "(2@1", "3@1", "(4@2", "(5@1", "1@0"]);
});

test("nodes that come in brief have their moves, numbers and notes, but no picture", () => {
  const more = {
    moves: [
      { id: "1", notation: "b1", side: "second", is_pass: false },
      { id: "pass", notation: "pass", side: "first", is_pass: true },
    ],
    nodes: [
      [1, 0],
      [1, 1],
      [3, 0],
    ],
    numbers: [7, 7, 8],
    annotations: { 3: { comment: "Forced" } },
  };
  const tree = new Tree({ ...treeOf(placing(0)).record, more });
  assert.deepEqual(tree.children, [[1], [2, 4], [3], [], []]);
  assert.deepEqual([tree.nodes[3].ply.number, tree.nodes[3].comment, tree.isPass(3)], [8, "Forced", true]);
  assert.deepEqual([tree.picture(1).last_move, tree.picture(2)], [[0], null]);
});
