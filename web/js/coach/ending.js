/** The page on which an ending is played out. Its address holds the position, so that it can be shared. */

/** @import { EndingCard, EndingPosition } from "#api" */
/** @import { Judge } from "./exercise.js" */

import { announce } from "../announcements.js";
import { queryString, request } from "../api.js";
import { find, readData } from "../dom.js";
import { errorMessage, onTypedMove, showError, toast } from "../feedback.js";
import { wantsShort, watchPreferences } from "../preferences.js";
import { h, render } from "../render.js";
import { playSound } from "../sounds.js";
import { say } from "../strings.js";
import { button, radioGroup } from "../widgets.js";
import { Exercise } from "./exercise.js";
import { ExerciseBoard } from "./exercise-board.js";
import { exerciseView, revealButtons } from "./exercise-panel.js";
import { openAnalysis } from "./puzzle-details.js";

/** @typedef {{begun: EndingPosition, shown: ExerciseBoard}} Current */

/** After this long, the page says why a position has not come yet. */
const SLOW_MS = 600;

const page = find(".ending-practice", HTMLElement);
const query = new URLSearchParams(location.search);
/** @type {EndingCard} */
const card = readData(page, "card");
const path = { game: page.dataset.game ?? "", id: card.id };

const state = {
  levels: card.levels,
  difficulty: card.levels.find(({ difficulty }) => difficulty === query.get("difficulty"))?.difficulty,
  /** @type {Current | null} */
  current: null,
  /** What is said in place of the exercise while a position is awaited, or if none came. */
  notice: "",
  isLoading: false,
  /** Whether the last move was typed, so that the focus goes back to that box. */
  isTyping: false,
};
/** Answers to earlier requests for a position are dropped. */
let lastRequest = 0;

function draw() {
  const { current, notice } = state;
  page.toggleAttribute("data-empty", !current);
  current?.shown.draw();
  render("practice", current && !notice ? practiceView(current) : noticeView(), focusInput);
  render("levels", levelsView());
}

function focusInput() {
  if (state.isTyping) find("#typed", HTMLInputElement).focus();
  else state.current?.shown.focus();
}

/** @param {string | null} [position] Without one, a random position is loaded. */
async function load(position) {
  const number = ++lastRequest;
  const change = (/** @type {Partial<typeof state>} */ changes) => {
    if (number !== lastRequest) return;
    Object.assign(state, changes);
    draw();
  };
  const slow = setTimeout(() => change({ notice: say("ending-preparing") }), SLOW_MS);
  state.isLoading = true;
  try {
    const body = { difficulty: state.difficulty, position };
    const begun = await request("POST", "/endings/{game}/{id}", { path, body });
    if (number !== lastRequest) return;
    const { difficulty, ending } = begun;
    history.replaceState(null, "", queryString({ difficulty, position: begun.position }));
    Object.assign(state, { difficulty, levels: ending.levels, notice: "", isLoading: false });
    begin(begun);
  } catch (error) {
    change({ notice: errorMessage(error), isLoading: false });
  } finally {
    clearTimeout(slow);
  }
}

/** @param {EndingPosition} begun */
function begin(begun) {
  state.current?.shown.exercise.close();
  const exercise = new Exercise(begun.exercise, judgeOf(begun), draw);
  state.current = { begun, shown: new ExerciseBoard(exercise, follow) };
  announce(begun.task, 1);
  draw();
}

/**
 * @param {EndingPosition} begun
 * @returns {Judge}
 */
function judgeOf({ difficulty, position }) {
  return {
    hint: (step, progress) =>
      request("POST", "/endings/{game}/{id}/hint", { path, body: { difficulty, position, progress, step } }),
    async grade(move, progress) {
      const body = { difficulty, position, progress, move };
      const grade = await request("POST", "/endings/{game}/{id}/moves", { path, body });
      state.levels = grade.ending.levels;
      playSound(grade.right && grade.over ? "notice" : "move");
      return grade;
    },
  };
}

/** @param {Promise<void>} asked One of the exercise's requests. */
async function follow(asked) {
  try {
    await asked;
    const exercise = state.current?.shown.exercise;
    // While play goes on, the board must stay where it is.
    if (exercise?.judgement) revealButtons(exercise);
  } catch (error) {
    showError(error);
  }
}

/** @param {Current} current */
function practiceView({ begun, shown: { exercise, board } }) {
  const { isOver, judgement, view } = exercise;
  const next = { key: String(isOver), id: "next", class: isOver ? "button primary" : "button" };
  const analyse = () =>
    openAnalysis(path.game, begun, judgement?.line ?? [], board.geometry.isFlipped).catch(showError);
  const ways = [
    button({ ...next, onclick: () => load() }, say("ending-another")),
    isOver && button({ id: "analyse", onclick: analyse }, say("puzzle-analyse")),
  ];
  return [
    h("p", { id: "task", hidden: exercise.hasMessage }, begun.task),
    exerciseView(exercise, { board, isShort: wantsShort(false), follow, ways }),
    !isOver && h("p", { id: "own-side", class: "muted" }, view.task),
    (isOver || view.progress) &&
      button({ id: "restart", onclick: () => begin(begun) }, say("ending-restart")),
  ];
}

function noticeView() {
  const { notice, isLoading } = state;
  return [
    h("p", { id: "preparing", role: "status" }, notice || say("loading")),
    notice && isLoading && h("progress", { "aria-label": say("loading") }),
    notice && !isLoading && button({ id: "next", onclick: () => load() }, say("ending-another")),
  ];
}

function levelsView() {
  const { levels, difficulty } = state;
  const level = levels.find((it) => it.difficulty === difficulty);
  const onChange = (/** @type {string} */ value) => {
    state.difficulty = levels.find((it) => it.difficulty === value)?.difficulty;
    load();
  };
  const options = levels.map(({ difficulty, name, mastered }) => ({
    value: difficulty,
    label: mastered ? `${name} ★` : name,
  }));
  const streak = level && say("ending-streak", { count: level.streak, total: level.needed });
  return [
    radioGroup(
      { name: "difficulty", legend: say("ending-level"), value: difficulty ?? "", onChange },
      options,
    ),
    h("p", { id: "streak", role: "status" }, level?.mastered ? say("ending-mastered") : streak),
    h("p", { id: "advice", class: "muted" }, card.advice),
  ];
}

onTypedMove(async (move) => {
  const exercise = state.current?.shown.exercise;
  state.isTyping = true;
  if (exercise?.isOver) toast(say("exercise-finished"));
  else if (exercise) await follow(exercise.attempt(move));
});
page.addEventListener("pointerdown", () => Object.assign(state, { isTyping: false }));
watchPreferences(draw);
draw();
load(query.get("position"));
