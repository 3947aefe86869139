/** The page on which a game is read. */

/** @import { RecordNode, GameRecord } from "../types.js" */

import { announce, describePly } from "../announcing.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { BoardKeys } from "../board/keyboard.js";
import { useResizing } from "../board/resizing.js";
import { Shapes } from "../board/shapes.js";
import { useSketching } from "../board/sketching.js";
import { describePieces } from "../board/words.js";
import { element, embedded, find, setLines, setText } from "../dom.js";
import { useExport } from "../export.js";
import { showPlayer } from "../player-bar.js";
import { followPreferences } from "../preferences.js";
import { markEnds, useStepping } from "../stepping.js";
import { say } from "../strings.js";
import { clockFace } from "../table/time.js";
import { opposite } from "../types.js";
import { drawnIn, withoutCommands } from "./commands.js";
import { moveLabel, TreeSheet } from "./sheet.js";
import { Tree } from "./tree.js";

/** @type {GameRecord} */
const record = embedded(find(".record", HTMLElement), "record");
const tree = new Tree(record);
let shown = 0;
let isFlipped = false;

const board = find("ply-board", Board);
board.show(tree.picture(shown));
board.grid.setAttribute("aria-labelledby", "board-heading");
const input = new BoardInput(board, () => {}, announce);
const annotations = new Shapes(board);
const sheet = new TreeSheet(tree, show);
new BoardKeys(board, input, announce);
useSketching(board, input);
useResizing(board);
useExport(record, () => shown);
useStepping(board, {
  start: () => show(0),
  back: () => show(record.nodes[shown].parent ?? 0),
  forward: () => show(tree.children[shown][0] ?? shown),
  end: () => show(tree.lineFrom(shown).at(-1) ?? shown),
  flip() {
    isFlipped = !isFlipped;
    render();
  },
});

/** @param {number} node */
function show(node) {
  shown = node;
  render();
  const { ply, symbols = [], preface, comment } = record.nodes[node];
  const move = ply ? `${ply.number}. ${describePly(record, ply)}` : say("first-position");
  announce([withoutCommands(preface), move, ...symbols, withoutCommands(comment)].filter(Boolean).join(" "));
}

function render() {
  const node = record.nodes[shown];
  board.show(tree.picture(shown), isFlipped);
  input.offer({
    side: null,
    candidates: [],
    isPremove: false,
    premove: null,
    lockedBecause: say("record-read-only"),
  });
  annotations.show(drawnIn(node.comment, board.geometry));
  sheet.mark(shown);
  markEnds(shown === 0, tree.children[shown].length === 0);
  renderPlayers(node);
  renderForks();
  setText(
    find("#evaluation", HTMLElement),
    node.evaluation ? say("evaluation", { value: node.evaluation.split(",")[0] }) : "",
  );
  setLines(find("#piece-list", HTMLElement), describePieces(board));
}

/** @param {RecordNode} node */
function renderPlayers(node) {
  const near = isFlipped ? "second" : "first";
  const earlier = tree.pathTo(shown).map((index) => record.nodes[index]);
  for (const [place, side] of /** @type {const} */ ([
    ["top", opposite(near)],
    ["bottom", near],
  ])) {
    const bar = find(`.seat[data-place=${place}]`, HTMLElement);
    showPlayer(bar, record.seats[side], (node.ply?.scene ?? record.opening).tally[side], record.layout);
    const time = earlier.findLast(
      ({ ply, clock_ms }) => ply?.side === side && clock_ms !== undefined,
    )?.clock_ms;
    const clock = find(".clock", HTMLElement, bar);
    clock.hidden = time === undefined;
    setText(clock, clockFace(time ?? 0, { tenths: true }));
  }
}

/** A button for each way on from here, where there are several. */
function renderForks() {
  const forks = find("#forks", HTMLElement);
  const ways = tree.children[shown].length > 1 ? tree.children[shown] : [];
  if (forks.contains(document.activeElement)) sheet.focus();
  forks.replaceChildren(
    ...ways.map((child) => {
      const button = element(
        "button",
        { type: "button", class: "button" },
        moveLabel(record.nodes[child], true),
      );
      button.onclick = () => show(child);
      return button;
    }),
  );
}

setText(find("#status", HTMLElement), record.status);
find("[data-opens=tags]", HTMLElement).hidden = record.tags.length === 0;
find("#tags dl", HTMLElement).append(
  ...record.tags.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
);
document.title = `${say("versus", { first: record.seats.first.name, second: record.seats.second.name })} · ${document.title}`;
followPreferences(render);
