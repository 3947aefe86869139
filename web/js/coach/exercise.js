/** A position in which to find a better move. Drills and a review's Try again are both this. */

/** @import { Diagram, ExerciseView, Gesture, HintStep, Judgement, MoveOption, Picture } from "#api" */
/** @import { InputState } from "../board/input.js" */

import { applyEffects, candidatesOf, cellsOf, optionFor } from "../board/effects.js";

/** How long each move of a line is shown before the next, and how long its diagram and its end are. */
const STEP_MS = 800;
const PAUSE_MS = 2000;

export const HINT_STEPS = /** @type {const} */ (["idea", "piece", "move"]);

/**
 * @typedef {object} Judge The server's part.
 * @property {(move: string | null) => Promise<Judgement>} grade
 * @property {(step: (typeof HINT_STEPS)[number]) => Promise<HintStep>} hint
 */

export class Exercise {
  /** @type {Judgement | null} */
  judgement = null;
  /** @type {HintStep[]} The steps that have been given. */
  hints = [];
  /** @type {MoveOption[]} The moves that are shown on top of the position. */
  line = [];
  /** Whether the server is being asked. Nothing else is taken meanwhile. */
  isBusy = false;
  /** Whether there has been a wrong answer, or a hint has named the move. */
  hasFailed = false;
  #judge;
  #onChange;
  #replayTimer = 0;

  /**
   * @param {ExerciseView} view
   * @param {Judge} judge
   * @param {() => void} onChange
   */
  constructor(view, judge, onChange) {
    this.view = view;
    this.#judge = judge;
    this.#onChange = onChange;
  }

  /** The server names the exercise's game only once it is solved or given up. */
  get isOver() {
    return Boolean(this.judgement?.source);
  }

  get #isPlayable() {
    return this.line.length === 0 && !this.isBusy && !this.isOver;
  }

  /** @returns {Picture} */
  get picture() {
    const { picture } = this.view;
    return {
      ...picture,
      board: this.line.reduce((before, { effects }) => applyEffects(before, effects), picture.board),
      last_move: cellsOf(this.line.findLast(({ gestures }) => gestures.length > 0)),
      marks: this.line.length === 0 ? picture.marks : [],
    };
  }

  /** @returns {InputState} */
  get inputState() {
    const [side, options] = this.#isPlayable ? [this.view.turn, this.view.options] : [null, []];
    return { side, candidates: candidatesOf(options), isPremove: false, premove: null };
  }

  /** @returns {Diagram | null} What belongs on the position that is shown. */
  get diagram() {
    if (this.line.length === 0) return this.hints.at(-1)?.diagram ?? null;
    return this.line.length === 1 ? (this.judgement?.diagram ?? null) : null;
  }

  /** @param {Gesture | null} gesture */
  async play(gesture) {
    const option = gesture && optionFor(this.view.options, gesture);
    if (option) await this.attempt(option.id, [option]);
  }

  /**
   * @param {string | null} move Null gives up.
   * @param {MoveOption[]} [line] The move in full, to show while it is judged.
   */
  attempt(move, line = []) {
    return this.#ask(line, async () => {
      const judgement = await this.#judge.grade(move);
      this.judgement = judgement;
      this.hasFailed ||= !judgement.right;
      this.#replay(judgement, 1);
    });
  }

  askForHint() {
    return this.#ask([], async () => {
      if (this.hints.length === HINT_STEPS.length) return;
      this.hints.push(await this.#judge.hint(HINT_STEPS[this.hints.length]));
      this.hasFailed ||= this.hints.length === HINT_STEPS.length;
    });
  }

  retry() {
    this.judgement = null;
    this.#show([]);
  }

  /** Stops the replay and all further reports of change. */
  close() {
    clearTimeout(this.#replayTimer);
    this.#onChange = () => {};
  }

  /**
   * @param {MoveOption[]} line What is shown meanwhile.
   * @param {() => Promise<void>} request
   */
  async #ask(line, request) {
    if (this.isBusy || this.isOver) return;
    [this.isBusy, this.judgement] = [true, null];
    this.#show(line);
    try {
      await request();
    } catch (error) {
      this.line = [];
      throw error;
    } finally {
      this.isBusy = false;
      this.#onChange();
    }
  }

  /**
   * Plays a line out. If it has a diagram, it pauses there, and comes to rest there.
   * @param {Judgement} judgement
   * @param {number} plies
   */
  #replay(judgement, plies) {
    const { line, diagram } = judgement;
    const isDrawn = diagram.arrows.length + diagram.cells.length > 0;
    this.#show(line.slice(0, plies));
    if (plies < line.length) {
      const wait = isDrawn && plies === 1 ? PAUSE_MS : STEP_MS;
      this.#replayTimer = setTimeout(() => this.#replay(judgement, plies + 1), wait);
    } else if (isDrawn && plies > 1) {
      this.#replayTimer = setTimeout(() => this.#show(line.slice(0, 1)), PAUSE_MS);
    }
  }

  /** @param {MoveOption[]} line */
  #show(line) {
    clearTimeout(this.#replayTimer);
    this.line = line;
    this.#onChange();
  }
}
