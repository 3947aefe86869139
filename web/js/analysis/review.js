/** @import { MoveSummary, Pupil, ReviewState } from "#api" */
/** @import { AnalysisClient } from "./client.js" */

import { ApiError, request } from "../api.js";
import { identity } from "../identity.js";
import { say } from "../strings.js";
import { moveLabel } from "./notation.js";

const POLL_MS = 400;
/** A review that is further back than next in the queue changes slowly. */
const WAITING_POLL_MS = 1500;
/** @type {MoveSummary[]} */
const NO_MOVES = [];

/** The state of a game's review: asking for it, polling it, and what it says of each move. */
export class ReviewClient {
  /** @type {ReviewState | null} Null until it has loaded, and for a game that can't be reviewed. */
  state = null;
  /** Whether the viewer asked for it on this page. */
  isRequested = false;
  /** Whether that request awaits its answer. */
  isAsking = false;
  /** Why the game can't be reviewed, or its review can't be shown. */
  refusal = "";
  #analysis;
  #onChange;
  #path;
  #timer = 0;
  /** Answers to earlier requests are dropped. */
  #lastRequest = 0;

  /**
   * @param {AnalysisClient} analysis
   * @param {(before: ReviewState | null) => void} onChange
   */
  constructor(analysis, onChange) {
    this.#analysis = analysis;
    this.#onChange = onChange;
    this.#path = { id: analysis.tree.record.id };
  }

  /** What it says of each move so far. */
  get moves() {
    return this.state?.review?.moves ?? this.state?.marks ?? NO_MOVES;
  }

  /** The ply that is shown, or else the one whose suggested line is shown. */
  get ply() {
    const { tree, shown, moves, playedOutFrom } = this.#analysis;
    if (playedOutFrom !== null) return playedOutFrom + 1;
    const shared = tree.pathTo(shown).filter((node, index) => tree.mainLine[index + 1] === node).length;
    if (shared === moves.length) return shared;
    const isSuggestedAt = (/** @type {number} */ from) =>
      moves.slice(from).every((id, index) => this.moves[from]?.line[index] === id);
    return (
      ([...this.moves.keys()].findLast((from) => from <= shared && isSuggestedAt(from)) ?? shared - 1) + 1
    );
  }

  /** The plies that it has a remark on. */
  get markedPlies() {
    return [...this.#analysis.tree.mainLine.keys()].filter((ply) => this.remarkOn(ply) !== "");
  }

  /** Looks for a review, without asking for one. */
  async load() {
    if (identity.isOutdated) return;
    try {
      await this.#receive(request("GET", "/games/{id}/review", { path: this.#path }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code !== "network") this.refusal = error.message;
      this.#onChange(this.state);
      if (error.code === "network" || this.state?.queued) this.#poll(WAITING_POLL_MS);
    }
  }

  /** @param {Pupil} [pupil] Which player the viewer is. */
  async ask(pupil) {
    this.isRequested = true;
    this.isAsking = true;
    this.#onChange(this.state);
    try {
      await this.#receive(request("POST", "/games/{id}/review", { path: this.#path, body: { pupil } }));
    } finally {
      this.isAsking = false;
      this.#onChange(this.state);
    }
  }

  /** @param {number} ply */
  remarkOn(ply) {
    const { label, reason } = this.moves[ply - 1] ?? {};
    const text = label && reason ? say("labelled", { label: say(`marked-${label}`), value: reason }) : reason;
    return [text, this.state?.review?.turning_point === ply - 1 && say("marked-turn")]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {number} ply */
  nameOf(ply) {
    const { nodes, mainLine } = this.#analysis.tree;
    return moveLabel({ ...nodes[mainLine[ply]], symbols: [] }, true) || say("first-position");
  }

  /** @param {number} ply */
  showPly(ply) {
    this.#analysis.show(this.#analysis.tree.mainLine[ply]);
  }

  /** Goes to the viewer's next mistake, or to anyone's if they made none. */
  showNextMistake() {
    const own = this.markedPlies.filter((ply) => this.moves[ply - 1].side === this.state?.pupil);
    const [plies, shown] = [own.length > 0 ? own : this.markedPlies, this.ply];
    if (plies.length > 0) this.showPly(plies.find((ply) => ply > shown) ?? plies[0]);
  }

  showSuggestedLine() {
    const before = this.ply - 1;
    return this.#analysis.playOut(this.moves[before].line, this.#analysis.tree.mainLine[before]);
  }

  /** @param {Promise<ReviewState>} response */
  async #receive(response) {
    const number = ++this.#lastRequest;
    const [state, before] = [await response, this.state];
    if (number !== this.#lastRequest) return;
    [this.state, this.refusal] = [state, ""];
    if (state.queued && !state.review) this.#poll((state.place ?? 1) > 2 ? WAITING_POLL_MS : POLL_MS);
    this.#onChange(before);
  }

  /** @param {number} milliseconds */
  #poll(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.load(), milliseconds);
  }
}
