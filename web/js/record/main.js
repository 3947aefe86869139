/** The analysis board, on which a game is read, tried out and reviewed. */

/** @import { Gesture, RecordNode } from "../types.js" */

import { announce, describePly } from "../announcing.js";
import { Board } from "../board/board.js";
import { candidatesOf, optionFor } from "../board/effects.js";
import { makePlayable } from "../board/playable.js";
import { useResizing } from "../board/resizing.js";
import { Shapes } from "../board/shapes.js";
import { describePieces } from "../board/words.js";
import { element, embedded, find, setLines, setText } from "../dom.js";
import { useExport } from "../export.js";
import { onTypedMove, showRefusal } from "../feedback.js";
import { showPlayer } from "../player-bar.js";
import { followPreferences } from "../preferences.js";
import { markEnds, useStepping } from "../stepping.js";
import { say } from "../strings.js";
import { clockFace } from "../table/time.js";
import { opposite } from "../types.js";
import { drawnIn, withoutCommands } from "./commands.js";
import { EnginePanel } from "./engine.js";
import { ReviewPanel } from "./review.js";
import { moveLabel, TreeSheet } from "./sheet.js";
import { Study } from "./study.js";

const study = new Study(embedded(find(".record", HTMLElement), "record"), render, tellPlace);
const { record } = study.tree;
let isFlipped = false;
let [listedTree, listedLabels] = [study.tree, new Map()];

const board = find("ply-board", Board);
board.show(study.picture);
const input = makePlayable(board, play);
const annotations = new Shapes(board);
const sheet = new TreeSheet(study.tree, (node) => study.show(node));
const engine = new EnginePanel(study, board);
const review = new ReviewPanel(study, (side) => {
  isFlipped = record.layout.sliding && side === "second";
});
useResizing(board);
useExport(record, () => study.shown);
useStepping(board, {
  start: () => study.show(0),
  back: () => study.show(study.node.parent ?? 0),
  forward: () => study.show(study.ahead[0] ?? study.shown),
  end: () => study.show(study.ahead.at(-1) ?? study.shown),
  flip() {
    isFlipped = !isFlipped;
    render();
  },
});
onTypedMove((move) => study.play([move]));
find("#cut", HTMLElement).onclick = () => study.cut().catch(showRefusal);

/** @param {Gesture | null} gesture */
function play(gesture) {
  const option = gesture && optionFor(study.options, gesture);
  if (option) study.playOption(option).catch(showRefusal);
}

function tellPlace() {
  const { ply, symbols = [], preface, comment } = study.node;
  const move = ply ? `${ply.number}. ${describePly(record, ply)}` : say("first-position");
  const parts = [withoutCommands(preface), move, ...symbols, withoutCommands(comment), review.remark];
  announce(parts.filter(Boolean).join(" "));
}

function render() {
  const { node, shown, tree, options } = study;
  board.show(study.picture, isFlipped);
  input.offer({ side: study.mover, candidates: candidatesOf(options), isPremove: false, premove: null });
  annotations.show(drawnIn(node.comment, board.geometry));
  if (listedTree !== tree || listedLabels !== review.labels) sheet.load(tree, review.labels);
  [listedTree, listedLabels] = [tree, review.labels];
  markEnds(shown === 0, tree.children[shown].length === 0);
  renderPlayers(node);
  renderForks();
  engine.render();
  review.render();
  sheet.mark(shown);
  find("#cut", HTMLElement).hidden = shown < tree.record.own_nodes;
  setText(
    find("#evaluation", HTMLElement),
    node.evaluation ? say("evaluation", { value: node.evaluation.split(",")[0] }) : "",
  );
  setLines(find("#piece-list", HTMLElement), describePieces(board));
}

/** @param {RecordNode} node */
function renderPlayers(node) {
  const near = isFlipped ? "second" : "first";
  const earlier = study.tree.pathTo(study.shown).map((index) => study.tree.record.nodes[index]);
  for (const [place, side] of /** @type {const} */ ([
    ["top", opposite(near)],
    ["bottom", near],
  ])) {
    const bar = find(`.seat[data-place=${place}]`, HTMLElement);
    showPlayer(bar, record.seats[side], (node.ply?.scene ?? record.opening).tally[side], record.layout);
    const accuracy = review.accuracy(side);
    setText(
      find(".seat-note", HTMLElement, bar),
      accuracy === null ? "" : say("accuracy", { percent: Math.round(accuracy) }),
    );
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
  const { tree, shown } = study;
  const ways = tree.children[shown].length > 1 ? tree.children[shown] : [];
  const key = `${shown} ${ways}`;
  if (forks.dataset.key === key) return;
  forks.dataset.key = key;
  if (forks.contains(document.activeElement)) sheet.focus();
  forks.replaceChildren(
    ...ways.map((child) => {
      const button = element(
        "button",
        { type: "button", class: "button" },
        moveLabel(tree.record.nodes[child], true),
      );
      button.onclick = () => study.show(child);
      return button;
    }),
  );
}

setText(find("#status", HTMLElement), record.own_nodes > 1 ? record.status : "");
find("[data-opens=tags]", HTMLElement).hidden = record.tags.length === 0;
find("#tags dl", HTMLElement).append(
  ...record.tags.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
);
document.title = `${say("versus", { first: record.seats.first.name, second: record.seats.second.name })} · ${document.title}`;
followPreferences(render);
// A link may name a node after the `#`, or ask for the review.
if (/^#\d+$/.test(location.hash))
  study.show(Math.min(Number(location.hash.slice(1)), record.nodes.length - 1));
review.open(location.hash === "#review").catch(showRefusal);
