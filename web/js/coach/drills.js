/** The page on which mistakes are drilled. */

/** @import { Drill, DrillCount, Judgement, MoveOption } from "#api" */
/** @import { BoardInput } from "../board/input.js" */

import { displayLine } from "../analysis/notation.js";
import { announce } from "../announcements.js";
import { ApiError, request } from "../api.js";
import { Board } from "../board/board.js";
import { describePieces } from "../board/descriptions.js";
import { applyEffects, candidatesOf, cellsOf, optionFor } from "../board/effects.js";
import { makePlayable } from "../board/playable.js";
import { find } from "../dom.js";
import { onTypedMove, showError, toast } from "../feedback.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { button, listItems } from "../widgets.js";
import { describeDue, keepFresh, untilRecount } from "./due.js";

/** How long each move of a line is shown before the next. */
const STEP_MS = 800;
/** The drill's game was deleted or its move was taken back, or its position has arisen in a live game. */
const UNAVAILABLE = ["no_such_drill", "no_help_with_position", "no_help_in_shared_browser"];

const state = {
  /** @type {DrillCount & {withheld: number} | null} */
  count: null,
  /** @type {{drill: Drill, board: Board, input: BoardInput} | null} */
  current: null,
  /** @type {Judgement | null} */
  judgement: null,
  /** @type {MoveOption[]} The moves that are shown on top of the drill's position. */
  line: [],
  /** Whether an answer is being judged. No other is taken meanwhile. */
  isJudging: false,
  /** Whether the drill has had a wrong answer, and is not over yet. */
  isUnsolved: false,
  /** Whether the next request's drill is to be shown. */
  wantsNext: true,
};
const page = find(".drills", HTMLElement);
let replayTimer = 0;
/** Answers to earlier requests for a drill are dropped. */
let lastRequest = 0;

/** @param {Partial<typeof state>} changes */
function update(changes) {
  if (changes.line) clearTimeout(replayTimer);
  const { count, current, judgement, line } = Object.assign(state, changes);
  page.toggleAttribute("data-empty", !current);
  render("due", count ? describeCount(count) : say("loading"));
  if (current) drawBoard(current, line);
  render("drill", current && drillView(current.drill, judgement, state.isJudging), () =>
    current?.board.focusCursor({ preventScroll: true }),
  );
}

/** Counts the drills again. One that is being worked on stays. */
const refresh = keepFresh(async () => {
  const number = ++lastRequest;
  const { drill, ...count } = await request("GET", "/drills");
  if (number !== lastRequest) return untilRecount(count);
  if (state.wantsNext || (drill && !state.current)) {
    const current = drill && { drill, ...newBoard(drill) };
    update({ count, current, judgement: null, line: [], isUnsolved: false, wantsNext: false });
    announce(drill ? `${drill.title}. ${drill.task}` : describeCount(count));
  } else if (!state.isUnsolved && !state.isJudging) {
    // A wrong answer reschedules the drill, so the server's count leaves out the one that is still shown.
    update({ count });
  }
  return untilRecount(count);
});

/** @param {NonNullable<typeof state.count>} count */
function describeCount(count) {
  const isOnlyWithheld = count.due === 0 && count.withheld > 0;
  return isOnlyWithheld ? say("drills-withheld", { count: count.withheld }) : describeDue(count);
}

function loadNext() {
  state.wantsNext = true;
  return refresh();
}

/**
 * A board keeps one layout, and the next drill may be from another game.
 * @param {Drill} drill
 */
function newBoard({ picture, options }) {
  const board = new Board();
  find("ply-board", Board).replaceWith(board);
  board.show(picture);
  const input = makePlayable(board, (gesture) => {
    const option = gesture && optionFor(options, gesture);
    if (option) attempt(option.id, [option]).catch(showError);
  });
  board.onRefusedMove((move) => attempt(move).catch(showError));
  return { board, input };
}

function retry() {
  update({ judgement: null, line: [] });
}

/**
 * @param {string | null} move Null gives up.
 * @param {MoveOption[]} [line] The move in full, to show while it is judged.
 */
async function attempt(move, line = []) {
  const { current, isJudging, judgement: earlier } = state;
  if (earlier?.source) return toast(say("exercise-over"));
  if (!current || isJudging || state.wantsNext) return;
  update({ line, judgement: null, isJudging: true });
  try {
    const judgement = await request("POST", "/drills/{id}", {
      path: { id: current.drill.id },
      body: { move },
    });
    update({ judgement, isJudging: false, isUnsolved: !judgement.source });
    replay(judgement.line, 1);
    revealButtons();
    if (judgement.source) find("#next", HTMLElement).focus();
  } catch (error) {
    update({ line: [], isJudging: false });
    if (error instanceof ApiError && UNAVAILABLE.includes(error.code)) await loadNext();
    throw error;
  }
  await refresh();
  // The new count may take more lines than the old.
  revealButtons();
}

function revealButtons() {
  document.querySelector("#drill-buttons")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {MoveOption[]} line
 * @param {number} plies
 */
function replay(line, plies) {
  update({ line: line.slice(0, plies) });
  if (plies < line.length) replayTimer = setTimeout(() => replay(line, plies + 1), STEP_MS);
}

/**
 * @param {NonNullable<typeof state.current>} current
 * @param {MoveOption[]} line
 */
function drawBoard({ drill: { picture, turn, options }, board, input }, line) {
  const isPlayable = line.length === 0 && !state.isJudging && !state.judgement?.source;
  const after = {
    ...picture,
    board: line.reduce((before, { effects }) => applyEffects(before, effects), picture.board),
    last_move: cellsOf(line.findLast(({ gestures }) => gestures.length > 0)),
    marks: isPlayable ? picture.marks : [],
  };
  board.show(after, picture.layout.sliding && turn === "second");
  const candidates = isPlayable ? candidatesOf(options) : [];
  input.update({ side: isPlayable ? turn : null, candidates, isPremove: false, premove: null });
  render("piece-list", listItems(describePieces(board)));
}

/**
 * @param {Drill} drill
 * @param {Judgement | null} judgement
 * @param {boolean} isJudging
 */
function drillView({ title, task }, judgement, isJudging) {
  // The server names the drill's game only once the drill is over.
  const source = judgement?.source;
  const label = judgement?.right ? "right" : source || !judgement ? "" : "mistake";
  const message = isJudging && state.line.length > 0 ? say("exercise-judging") : judgement?.message;
  const primary = { class: "button primary" };
  return [
    h("p", {}, h("strong", { id: "drill-game" }, title), " ", h("span", { id: "task" }, task)),
    h(
      "div",
      { id: "judgement", role: "status", "data-label": label, "data-filled": Boolean(message) },
      h("p", {}, message),
      h("p", { class: "muted" }, judgement && displayLine(judgement.line_text)),
    ),
    h(
      "div",
      { id: "drill-buttons", class: "choices" },
      judgement && !source && button({ ...primary, id: "retry", onclick: retry }, say("exercise-again")),
      source &&
        button({ ...primary, id: "next", onclick: () => loadNext().catch(showError) }, say("exercise-next")),
      !source &&
        button(
          { id: "give-up", disabled: isJudging, onclick: () => attempt(null).catch(showError) },
          say("exercise-give-up"),
        ),
      source && h("a", { id: "source", class: "button", href: source }, say("exercise-source")),
    ),
  ];
}

onTypedMove(attempt);
refresh().catch(showError);
