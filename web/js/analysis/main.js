/** The analysis board, on which a game is read, varied and reviewed. */

/** @import { Gesture, MoveSummary, ReviewState, Side } from "#api" */
/** @import { Exercise } from "../coach/exercise.js" */
/** @import { Steps } from "../navigation.js" */
/** @import { Tree } from "./tree.js" */

import { announce, describePly, withNumber } from "../announcements.js";
import { Board } from "../board/board.js";
import { describePieces } from "../board/descriptions.js";
import { DiagramLayer } from "../board/diagram.js";
import { candidatesOf, optionFor } from "../board/effects.js";
import { makePlayable } from "../board/playable.js";
import { enableResizing } from "../board/resizing.js";
import { Shapes } from "../board/shapes.js";
import { describeDiagram } from "../coach/diagram-key.js";
import { find, readData } from "../dom.js";
import { Explorer, explorerView } from "../explorer/panel.js";
import { exportButton } from "../export.js";
import { onTypedMove, showError } from "../feedback.js";
import { enableNavigation, navigationButtons, revealCurrentMove } from "../navigation.js";
import { keepPlace, keptPlace } from "../place.js";
import { playerBar } from "../player-bar.js";
import { watchPreferences } from "../preferences.js";
import { h, render } from "../render.js";
import { opposite, SIDES } from "../sides.js";
import { displayMove, say } from "../strings.js";
import { button, dialogBody, listItems } from "../widgets.js";
import { AnalysisClient } from "./client.js";
import { shapesIn, withoutCommands } from "./comments.js";
import { EngineOverlay, engineView } from "./engine.js";
import { likelyView } from "./likely.js";
import { moveToolsView } from "./move-tools.js";
import { describeFileMarks, moveTreeView } from "./move-tree.js";
import { moveLabel } from "./notation.js";
import { RepertoirePanel } from "./repertoire.js";
import { Retry } from "./retry.js";
import { ReviewClient } from "./review.js";
import { reviewView } from "./review-panel.js";
import { mistakesView } from "./review-summary.js";
import { tablebaseView } from "./tablebase.js";

/** @typedef {{moves: string[], isFlipped: boolean, bottomSide: Side, hasChosenSide: boolean, isEngineOn: boolean, awaitsReview: boolean}} Place */

/** A file may give any number of alternatives to a move. The move list has them all. */
const MOST_FORKS = 12;

const page = find(".record", HTMLElement);
const client = new AnalysisClient(readData(page, "record"), draw, onNavigate);
const review = new ReviewClient(client, onReviewChange);
const repertoires = new RepertoirePanel(client, draw);
const { record, mainLine } = client.tree;
const explorer = new Explorer(record.game, draw);
/** @type {{tree?: Tree, version?: number, shown?: number, reviewed?: MoveSummary[]}} */
let drawnTree = {};
/** Whether the viewer has turned the board, after which a review leaves it alone. */
let hasChosenSide = false;

const moveTree = find("#tree", HTMLElement);
const board = find("ply-board", Board);
client.sitAs(record.your_side ?? "first");
board.show(client.picture, client.isFlipped);
const input = makePlayable(board, play);
const annotations = new Shapes(board);
const engineOverlay = new EngineOverlay(board);
const diagramLayer = new DiagramLayer(board);
const retry = new Retry(record.id, review, board, draw);
enableResizing(board);

/** @type {Steps} */
const steps = {
  start: () => stepTo(0),
  back: () => stepTo(client.node.parent ?? 0),
  forward: () => stepTo(client.ahead[0] ?? client.shown),
  end: () => stepTo(client.ahead.at(-1) ?? client.shown),
  flip() {
    client.flip();
    hasChosenSide = true;
    draw();
  },
};
enableNavigation(board, steps);
onTypedMove((move) => (retry.exercise ? retry.attempt(move) : client.play(move)));
board.onRefusedMove((move) =>
  retry.exercise ? retry.attempt(move) : client.checkMove(move).catch(showError),
);
board.onAmbiguousPress((move) => (retry.exercise ?? client).checkMove(move));

/** @param {number} node */
function stepTo(node) {
  if (!retry.exercise) client.show(node);
}

/** @param {Gesture | null} gesture */
function play(gesture) {
  const option = gesture && optionFor(client.options, gesture);
  if (gesture && retry.exercise) retry.follow(retry.exercise.play(gesture));
  else if (option) client.playOption(option).catch(showError);
}

function onNavigate() {
  review.closeSummary();
  // A line that is still being played out could give an exercise's answer away.
  if (!retry.exercise) announcePosition();
}

function openSummary() {
  client.show(client.shown);
  review.openSummary();
  draw();
  find("#summary", HTMLElement).focus();
}

function announcePosition() {
  const { ply, symbols, preface, comment, own_comment } = client.node;
  const spoken = client.ply ? describePly(record, client.ply) : displayMove(ply?.notation ?? "");
  const move = ply ? withNumber(ply, spoken) : say("first-position");
  const remark = mainLine[review.ply] === client.shown && review.remarkOn(review.ply);
  const parts = [
    withoutCommands(preface),
    move,
    describeFileMarks(symbols),
    withoutCommands(comment),
    own_comment,
    remark,
    describeDiagram(review.diagram, board),
  ];
  announce(parts.filter(Boolean).join(" "));
}

/** @param {ReviewState | null} before */
function onReviewChange(before) {
  const pupil = review.state?.pupil ?? "nobody";
  if (!hasChosenSide && pupil !== (before?.pupil ?? "nobody"))
    client.sitAs(pupil === "first" || pupil === "second" ? pupil : (record.your_side ?? "first"));
  const done = review.isRequested && !before?.review && review.state?.review;
  // Someone who is reading one of the marks that came early is left there.
  if (done && !(before?.queued && before.marks[review.ply - 1]?.reason)) review.openSummary();
  draw();
  if (!done) return;
  for (const side of SIDES.filter(describeAccuracy))
    announce(say("labelled", { label: record.seats[side].name, value: describeAccuracy(side) }));
  announce(done.story.join(" "));
}

/** @param {Side} side */
function describeAccuracy(side) {
  const accuracy = review.state?.review?.accuracy[side];
  return accuracy == null ? "" : say("accuracy", { percent: Math.round(accuracy) });
}

function draw() {
  page.toggleAttribute("data-exercise", retry.exercise !== null);
  page.toggleAttribute("data-attempt", Boolean(retry.exercise?.line.length));
  if (retry.exercise) drawExercise(retry.exercise);
  else drawAnalysis();
  render("piece-list", listItems(describePieces(board)));
}

/**
 * The stylesheet hides the moves, the engine and the steps meanwhile.
 * @param {Exercise} exercise
 */
function drawExercise(exercise) {
  board.show(exercise.picture, client.isFlipped);
  input.update(exercise.inputState);
  annotations.show([]);
  engineOverlay.draw({ ...client, search: null, isEngineOn: false, sideToMove: null });
  diagramLayer.show(exercise.diagram);
  render("seats", seatsView(mainLine[retry.ply]));
  render("ending", null);
  render("game-panel", retry.view(), () => board.focusCursor({ preventScroll: true }));
}

function drawAnalysis() {
  const { node, shown, tree, options, sideToMove } = client;
  board.show(client.picture, client.isFlipped);
  input.update({ side: sideToMove, candidates: candidatesOf(options), isPremove: false, premove: null });
  annotations.show(shapesIn(`${node.comment ?? ""} ${node.own_comment ?? ""}`, board.geometry));
  engineOverlay.draw(client);
  diagramLayer.show(review.diagram);
  drawMoveTree();
  render("seats", seatsView(shown));
  explorer.show(record.start, client.moves);
  const explorerPanel = explorerView(explorer, { onMove: (id) => client.play(id).catch(showError) });
  render(
    "engine",
    [engineView(client), tablebaseView(client), likelyView(client), repertoires.view(), explorerPanel],
    focusMoveTree,
  );
  render("steps", [
    navigationButtons(steps, { isAtStart: shown === 0, isAtEnd: tree.children[shown].length === 0 }),
    moveToolsView(client),
    exportButton(record, () => client.moves, review.state),
  ]);
  render("ending", endingView());
  const reviewPanel = reviewView(review, { record, board, retry, onSummary: openSummary });
  render("game-panel", [reviewPanel, forksView(), resultView()], focusMoveTree);
  render("mistakes", mistakesView(review, record));
}

/** The tree can be large, so it is left alone while only the engine's lines change. */
function drawMoveTree() {
  const [{ tree, shown }, reviewed, before] = [client, review.moves, drawnTree];
  const hasMoved = tree !== before.tree || shown !== before.shown;
  if (!hasMoved && tree.version === before.version && reviewed === before.reviewed) return;
  drawnTree = { tree, version: tree.version, shown, reviewed };
  render(
    moveTree,
    moveTreeView(tree, shown, reviewed, (node) => client.show(node)),
    focusMoveTree,
  );
  // With no move to focus, the list itself takes the focus, so that the keyboard can scroll it.
  moveTree.tabIndex = tree.children[0].length > 0 ? -1 : 0;
  if (hasMoved) revealCurrentMove(moveTree);
}

function focusMoveTree() {
  moveTree.focus({ preventScroll: true });
  revealCurrentMove(moveTree);
}

/** @param {number} shown */
function seatsView(shown) {
  const { tree, bottomSide: bottom } = client;
  const ply = shown === client.shown ? client.ply : tree.fullPly(shown);
  const earlier = tree.pathTo(shown).map((index) => tree.nodes[index]);
  return /** @type {const} */ ([opposite(bottom), bottom]).map((side) => {
    const left = earlier.findLast((node) => node.ply?.side === side && node.clock_ms != null)?.clock_ms;
    return playerBar({
      place: side === bottom ? "bottom" : "top",
      side,
      player: record.seats[side],
      tally: (ply?.scene ?? record.opening).tally[side],
      layout: record.layout,
      note: describeAccuracy(side),
      clock: left == null ? null : { left },
    });
  });
}

/** The game's own result is in the summary, so this is for any other line. */
function endingView() {
  const { ending, shown } = client;
  const isEndOfGame = shown !== 0 && shown === mainLine.at(-1) && record.reason;
  return !isEndOfGame && ending && h("strong", {}, ending.text);
}

/** A button for each next move, where there are several. */
function forksView() {
  const { tree, shown } = client;
  const buttons = tree.children[shown]
    .slice(0, MOST_FORKS)
    .map((child) =>
      button({ key: child, onclick: () => client.show(child) }, moveLabel(tree.nodes[child], true)),
    );
  const group = { id: "forks", class: "choices", role: "group", "aria-label": say("record-forks") };
  return buttons.length > 1 && h("div", group, buttons);
}

function resultView() {
  const [{ evaluation, symbols }, { state, isAsking }] = [client.node, review];
  const askProps = {
    id: "ask-review",
    class: "button primary",
    onclick: () => review.ask().catch(showError),
  };
  return h(
    "p",
    { class: "summary" },
    h("strong", { id: "status" }, record.own_nodes > 1 && record.status),
    record.own_nodes > 1 && record.reason && h("span", { id: "reason", class: "muted" }, record.reason),
    h(
      "span",
      { id: "evaluation", class: "muted" },
      [describeFileMarks(symbols), evaluation && say("evaluation", { value: evaluation.split(",")[0] })]
        .filter(Boolean)
        .join(say("sentence-separator")),
    ),
    state &&
      !review.refusal &&
      !isAsking &&
      !state.queued &&
      !state.review &&
      button(askProps, say("open-review")),
    record.tags.length > 0 && button({ "data-opens": "tags" }, say("record-tags")),
  );
}

/** @returns {Place} */
function currentPlace() {
  const { moves, isFlipped, bottomSide, isEngineOn } = client;
  const awaitsReview = review.isRequested && !review.state?.review;
  return { moves, isFlipped, bottomSide, hasChosenSide, isEngineOn, awaitsReview };
}

/**
 * @param {Place | null} place Where the viewer was before Back or a reload.
 * @param {string} hash A link may name one of the game's own nodes, or ask for the engine or the review.
 */
function openAt(place, hash) {
  // The link is followed once: a reload must not ask for the review again.
  history.replaceState(null, "", location.pathname + location.search);
  if (place) {
    [client.isFlipped, client.isEngineOn] = [place.isFlipped, place.isEngineOn];
    client.bottomSide = place.bottomSide;
    [hasChosenSide, review.isRequested] = [place.hasChosenSide, place.awaitsReview];
    client.showLine(place.moves);
  } else if (hash === "#analyse") {
    client.isEngineOn = true;
    draw();
  } else if (/^#\d+$/.test(hash)) {
    client.show(Math.min(Number(hash.slice(1)), record.own_nodes - 1));
  }
  if (!place && location.search === "?flipped") client.flip();
  if (mainLine.length > 1) (hash === "#review" ? review.ask() : review.load()).catch(showError);
}

const tags = record.tags.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
render("tags", dialogBody("tags", say("record-tags"), h("dl", { class: "glossary" }, tags)));
document.title = `${say("versus", { first: record.seats.first.name, second: record.seats.second.name })} · ${document.title}`;
find("main", HTMLElement).removeAttribute("data-undrawn");
watchPreferences(draw);
openAt(keptPlace(), location.hash);
keepPlace(currentPlace);
