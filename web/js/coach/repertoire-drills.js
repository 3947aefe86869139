/** The page on which a repertoire is drilled. */

/** @import { RepertoireDrill, ResponseOf, Side } from "#api" */
/** @import { Judge } from "./exercise.js" */

import { withoutCommands } from "../analysis/comments.js";
import { displayLine } from "../analysis/notation.js";
import { announce } from "../announcements.js";
import { ApiError, request } from "../api.js";
import { find } from "../dom.js";
import { errorMessage, onTypedMove, showError, toast } from "../feedback.js";
import { h, render } from "../render.js";
import { loadStored, saveStored } from "../storage.js";
import { say } from "../strings.js";
import { button, checkbox } from "../widgets.js";
import { describeDue, keepFresh, untilRecount } from "./due.js";
import { Exercise } from "./exercise.js";
import { ExerciseBoard } from "./exercise-board.js";
import { exerciseView, revealButtons } from "./exercise-panel.js";
import { drillsAddress } from "./repertoire-client.js";

/** @typedef {{drill: RepertoireDrill, shown: ExerciseBoard, comment: string}} Current */

/** How long a right move stays before the next position, and how much longer for each letter of a comment. */
const ADVANCE_MS = 600;
const READING_MS = 40;
/** The move was deleted, or its position has arisen in a live game. */
const UNAVAILABLE = ["no_such_drill", "no_help_with_position", "no_help_in_shared_browser"];

const page = find(".drills", HTMLElement);
const path = { game: page.dataset.game ?? "", side: /** @type {Side} */ (page.dataset.side) };
const parameters = new URLSearchParams(location.search);
const choice = { early: parameters.has("early"), from: parameters.get("from") ?? undefined };

const state = {
  /** @type {Omit<ResponseOf<"/repertoires/{game}/{side}/drills", "GET">, "drill"> | null} */
  count: null,
  /** @type {Current | null} */
  current: null,
  /** @type {string | undefined} The last drill that was shown. */
  after: undefined,
  /** Why there is no drill, if it was refused. */
  refusal: "",
  advances: loadStored("repertoire").advance !== "off",
};
let advanceTimer = 0;
/** Answers to earlier requests for a drill are dropped. */
let lastRequest = 0;

function draw() {
  const { current } = state;
  page.toggleAttribute("data-empty", !current);
  render("due", describeCount());
  current?.shown.draw();
  render(
    "drill",
    current ? drillView(current) : endView(),
    current ? () => current.shown.focus() : undefined,
  );
}

function describeCount() {
  const { count, refusal } = state;
  if (refusal || !count) return refusal || say("loading");
  if (count.left > 0) return say("repertoire-left", { count: count.left });
  if (count.total === 0) return say("repertoire-no-drills");
  return choice.early ? say("repertoire-round-done") : describeDue(count);
}

async function loadNext() {
  clearTimeout(advanceTimer);
  const [number, query] = [++lastRequest, { ...choice, after: state.after }];
  const answer = await request("GET", "/repertoires/{game}/{side}/drills", { path, query }).catch(
    errorMessage,
  );
  if (number !== lastRequest) return;
  const before = describeCount();
  state.current?.shown.exercise.close();
  if (typeof answer === "string") Object.assign(state, { current: null, refusal: answer });
  else Object.assign(state, { count: answer, current: answer.drill && begin(answer.drill), refusal: "" });
  const drill = state.current?.drill;
  if (drill) announce([drill.last_move, drill.task].filter(Boolean).join(". "));
  else if (describeCount() !== before) announce(describeCount());
  draw();
}

/** While nothing is shown, a position that falls due is. */
const refresh = keepFresh(async () => {
  if (!state.current) await loadNext();
  return untilRecount(state.count ?? { total: 0, due: 0 });
});

/**
 * @param {RepertoireDrill} drill
 * @returns {Current}
 */
function begin(drill) {
  const at = { ...path, key: drill.id };
  /** @type {Judge} */
  const judge = {
    async grade(move) {
      const grade = await request("POST", "/repertoires/{game}/{side}/drills/{key}", {
        path: at,
        body: { move },
      });
      current.comment = withoutCommands(grade.comment);
      return grade;
    },
    hint: (step) =>
      request("POST", "/repertoires/{game}/{side}/drills/{key}/hint", { path: at, body: { step } }),
  };
  const current = { drill, shown: new ExerciseBoard(new Exercise(drill, judge, draw), follow), comment: "" };
  state.after = drill.id;
  return current;
}

/** @param {Promise<void>} asked One of the exercise's requests. */
async function follow(asked) {
  try {
    await asked;
  } catch (error) {
    showError(error);
    if (error instanceof ApiError && UNAVAILABLE.includes(error.code)) await loadNext();
    return;
  }
  if (!state.current) return;
  const { shown, comment } = state.current;
  clearTimeout(advanceTimer);
  // The focus stays where the move was made, ready for the next.
  if (state.advances && shown.exercise.judgement?.right)
    advanceTimer = setTimeout(loadNext, ADVANCE_MS + READING_MS * comment.length);
  else revealButtons(shown.exercise);
}

function switchAdvancing() {
  state.advances = !state.advances;
  saveStored("repertoire", { ...loadStored("repertoire"), advance: state.advances ? "" : "off" });
  clearTimeout(advanceTimer);
  draw();
}

/** @param {Current} current */
function drillView({ drill, comment, shown: { exercise, board } }) {
  const source = exercise.judgement?.source;
  const ways = source && [
    button({ id: "next", class: "button primary", onclick: loadNext }, say("exercise-next")),
    h("a", { id: "source", class: "button", href: source }, say("repertoire-open")),
  ];
  return [
    h("p", { id: "task", hidden: exercise.hasMessage }, drill.task),
    exerciseView(exercise, { board, isShort: false, follow, ways }),
    h(
      "div",
      { class: "repertoire-line drill-notes" },
      h("p", { class: "repertoire-comment", dir: "auto", role: "status" }, comment),
      h("p", { id: "line", class: "muted" }, displayLine(drill.line_text)),
      checkbox(say("repertoire-advance"), {
        id: "advance",
        checked: state.advances,
        onchange: switchAdvancing,
      }),
    ),
  ];
}

function endView() {
  const again = { id: "drill-early", class: "button", href: drillsAddress(path, { ...choice, early: true }) };
  return Boolean(state.count?.total) && !state.refusal && h("a", again, say("repertoire-practise"));
}

onTypedMove(async (move) => {
  const exercise = state.current?.shown.exercise;
  if (exercise?.isOver) toast(say("exercise-over"));
  else if (exercise) await follow(exercise.attempt(move));
});
refresh().catch(showError);
