/** The page on which mistakes are drilled. */

/** @import { Drill, DrillCount } from "#api" */
/** @import { Judge } from "./exercise.js" */

import { announce } from "../announcements.js";
import { ApiError, request } from "../api.js";
import { find } from "../dom.js";
import { onTypedMove, showError, toast } from "../feedback.js";
import { wantsShort, watchPreferences } from "../preferences.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { button } from "../widgets.js";
import { describeDue, keepFresh, untilRecount } from "./due.js";
import { Exercise } from "./exercise.js";
import { ExerciseBoard } from "./exercise-board.js";
import { exerciseView, revealButtons } from "./exercise-panel.js";
import { dueRepertoiresView } from "./repertoire-due.js";

/** @typedef {{drill: Drill, shown: ExerciseBoard}} Current */

/** The drill's game was deleted or its move was taken back, or its position has arisen in a live game. */
const UNAVAILABLE = ["no_such_drill", "no_help_with_position", "no_help_in_shared_browser"];

const state = {
  /** @type {DrillCount & {withheld: number} | null} */
  count: null,
  /** @type {Current | null} */
  current: null,
  /** Whether the next request's drill is to be shown. */
  wantsNext: true,
};
const page = find(".drills", HTMLElement);
/** Answers to earlier requests for a drill are dropped. */
let lastRequest = 0;

function draw() {
  const { count, current } = state;
  page.toggleAttribute("data-empty", !current);
  render("due", count ? describeCount(count) : say("loading"));
  current?.shown.draw();
  render("drill", current && drillView(current), () => current?.shown.focus());
}

/** Counts the drills again. One that is being worked on stays. */
const refresh = keepFresh(async () => {
  const number = ++lastRequest;
  const { drill, ...count } = await request("GET", "/drills");
  if (number !== lastRequest) return untilRecount(count);
  const shown = state.current?.shown.exercise;
  if (state.wantsNext || (drill && !shown)) {
    shown?.close();
    Object.assign(state, { count, current: drill && begin(drill), wantsNext: false });
    announce(drill ? `${drill.title}. ${drill.task}` : describeCount(count));
  } else if (!shown || shown.isOver || !(shown.hasFailed || shown.isBusy)) {
    // A failure reschedules the drill, so the server's count leaves out the one that is still shown.
    state.count = count;
  }
  draw();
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
 * @param {Drill} drill
 * @returns {Current}
 */
function begin(drill) {
  const path = { id: drill.id };
  /** @type {Judge} */
  const judge = {
    grade: (move) => request("POST", "/drills/{id}", { path, body: { move } }),
    hint: (step) => request("POST", "/drills/{id}/hint", { path, body: { step } }),
  };
  return { drill, shown: new ExerciseBoard(new Exercise(drill, judge, draw), follow) };
}

/** @param {string} move */
async function attempt(move) {
  const exercise = state.current?.shown.exercise;
  if (exercise?.isOver) toast(say("exercise-over"));
  else if (exercise && !state.wantsNext) await follow(exercise.attempt(move));
}

/** @param {Promise<void>} asked One of the exercise's requests. */
async function follow(asked) {
  const reveal = () => state.current && revealButtons(state.current.shown.exercise);
  try {
    await asked;
    reveal();
    await refresh();
    // The new count may take more lines than the old.
    reveal();
  } catch (error) {
    showError(error);
    if (error instanceof ApiError && UNAVAILABLE.includes(error.code)) await loadNext().catch(showError);
  }
}

/** @param {Current} current */
function drillView({ drill: { title, task, beginner }, shown: { exercise, board } }) {
  const source = exercise.judgement?.source;
  const next = { id: "next", class: "button primary", onclick: () => loadNext().catch(showError) };
  const ways = source && [
    button(next, say("exercise-next")),
    h("a", { id: "source", class: "button", href: source }, say("exercise-source")),
  ];
  return [
    h(
      "p",
      { hidden: exercise.hasMessage },
      h("strong", { id: "drill-game" }, title),
      " · ",
      h("span", { id: "task" }, task),
    ),
    exerciseView(exercise, { board, isShort: wantsShort(beginner), follow, ways }),
  ];
}

onTypedMove(attempt);
watchPreferences(draw);
refresh().catch(showError);
request("GET", "/repertoires").then((all) => render("repertoires-due", dueRepertoiresView(all)), showError);
