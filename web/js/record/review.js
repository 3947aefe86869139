/** @import { Label, Review, ReviewState, Side } from "../types.js" */
/** @import { Study } from "./study.js" */

import { announce } from "../announcing.js";
import { Refusal, request } from "../api.js";
import { element, find, setText } from "../dom.js";
import { showRefusal } from "../feedback.js";
import { graph } from "../graph.js";
import { say } from "../strings.js";
import { SIDES } from "../types.js";
import { moveLabel } from "./sheet.js";

const POLL_MS = 400;

/** A game's review: asking for it, its graph, and what it says of each move. */
export class ReviewPanel {
  /** @type {Map<number, Label>} By node. */
  labels = new Map();
  #study;
  #onPupil;
  /** The nodes of the game itself, by ply. */
  #nodes;
  #path;
  #slider = find("#review input", HTMLInputElement);
  #pupil = find("#pupil", HTMLSelectElement);
  #list = find("#mistakes", HTMLDialogElement);
  /** @type {Review | null} */
  #review = null;
  /** Whether the player is waiting to be shown it. */
  #isAwaited = false;

  /**
   * @param {Study} study
   * @param {(pupil: string | null) => void} onPupil Told which player the visitor is.
   */
  constructor(study, onPupil) {
    const { record, game } = study.tree;
    this.#study = study;
    this.#onPupil = onPupil;
    this.#nodes = game;
    this.#path = `/games/${record.id}/review`;
    for (const side of SIDES)
      find(`[value=${side}]`, HTMLElement, this.#pupil).textContent = record.seats[side].name;
    this.#slider.max = String(game.length - 1);
    this.#slider.oninput = () => study.show(game[this.#slider.valueAsNumber]);
    this.#pupil.onchange = () =>
      request("POST", this.#path, { pupil: this.#pupil.value }).then(
        (state) => this.#take(state),
        showRefusal,
      );
    find("#ask-review", HTMLElement).onclick = () => this.open(true).catch(showRefusal);
    find("#next-mistake", HTMLElement).onclick = () => this.#showNextMistake();
    find("#remark button", HTMLElement).onclick = () =>
      study.play(this.#review?.moves[this.#ply - 1].line ?? [], game[this.#ply - 1]).catch(showRefusal);
  }

  /** @param {boolean} isWanted Whether to ask for the review, rather than only to look for it. */
  async open(isWanted) {
    if (this.#nodes.length < 2) return;
    this.#isAwaited ||= isWanted;
    try {
      this.#take(await request(isWanted ? "POST" : "GET", this.#path));
    } catch (error) {
      if (isWanted || !(error instanceof Refusal)) throw error;
      if (error.code === "network") setTimeout(() => this.open(false), POLL_MS);
    }
  }

  /** What it says of the move that is shown. */
  get remark() {
    return this.#nodes[this.#ply] === this.#study.shown ? this.#remarkOn(this.#ply) : "";
  }

  /** @param {Side} side */
  accuracy(side) {
    return this.#review?.accuracy[side] ?? null;
  }

  render() {
    if (!this.#review) return;
    const [ply, remark] = [this.#ply, find("#remark", HTMLElement)];
    const verdict = this.#review.moves[ply - 1];
    remark.hidden = this.#remarkOn(ply) === "";
    remark.dataset.label = verdict?.label ?? "";
    setText(find("p", HTMLElement, remark), this.#remarkOn(ply));
    find("button", HTMLElement, remark).hidden = !verdict?.line.length;
    this.#slider.value = String(ply);
    this.#slider.ariaValueText = say("chance-at", {
      move: this.#name(ply),
      side: this.#study.tree.record.seats.first.side_name,
      percent: Math.round(this.#review.chances[ply]),
    });
  }

  /** The ply that is shown, or else the one that the variation which is shown is about. */
  get #ply() {
    const path = this.#study.tree.pathTo(this.#study.shown);
    const shared = path.filter((node, index) => this.#nodes[index + 1] === node).length;
    const moves = this.#study.tree.movesTo(this.#study.shown);
    const isOnLine = (/** @type {number} */ from) =>
      moves.length > from &&
      moves.slice(from).every((id, index) => this.#review?.moves[from]?.line[index] === id);
    if (shared === path.length) return shared;
    return ([...this.#nodes.keys()].findLast((from) => from <= shared && isOnLine(from)) ?? shared - 1) + 1;
  }

  /** @param {ReviewState} state */
  #take({ queued, examined, plies, pupil, review }) {
    const bar = find("#review-progress", HTMLProgressElement);
    [bar.hidden, bar.max, bar.value] = [!queued || review !== null, plies + 1, examined];
    find("#ask-review", HTMLElement).hidden = queued || review !== null;
    find("#review", HTMLElement).hidden = review === null;
    find("#to-drills", HTMLElement).hidden = (pupil ?? "nobody") === "nobody";
    this.#pupil.value = pupil ?? "nobody";
    if (queued && !review) setTimeout(() => this.open(false), POLL_MS);
    this.#onPupil(pupil);
    if (review && !this.#review) this.#present(review);
    this.#study.redraw();
  }

  /** @param {Review} review */
  #present(review) {
    this.#review = review;
    this.labels = new Map(
      review.moves.flatMap(({ label }, ply) => (label ? [[this.#nodes[ply + 1], label]] : [])),
    );
    this.#slider.before(graph(review.chances, (ply) => review.moves[ply - 1]?.label));
    const items = this.#remarkable.map((ply) => {
      const button = element(
        "button",
        { type: "button", "data-label": review.moves[ply - 1].label ?? "" },
        element("strong", {}, this.#name(ply)),
        ` ${this.#remarkOn(ply)}`,
      );
      button.onclick = () => {
        this.#list.close();
        this.#study.show(this.#nodes[ply]);
      };
      return element("li", {}, button);
    });
    find("ul", HTMLElement, this.#list).replaceChildren(
      ...(items.length > 0 ? items : [element("li", {}, say("marked-none"))]),
    );
    find("#next-mistake", HTMLElement).hidden = items.length === 0;
    if (!this.#isAwaited) return;
    const { seats } = this.#study.tree.record;
    for (const side of SIDES.filter((side) => review.accuracy[side] !== null))
      announce(
        say("labelled", {
          label: seats[side].name,
          value: say("accuracy", { percent: Math.round(review.accuracy[side] ?? 0) }),
        }),
      );
    if (this.#pupil.value === "nobody") this.#list.showModal();
    else if (this.#study.shown === 0) this.#showNextMistake();
  }

  /** The plies that it has something to say about. */
  get #remarkable() {
    return [...this.#nodes.keys()].filter((ply) => this.#remarkOn(ply) !== "");
  }

  /** The visitor's own, if they made any. */
  #showNextMistake() {
    const own = this.#remarkable.filter((ply) => this.#review?.moves[ply - 1].side === this.#pupil.value);
    const plies = own.length > 0 ? own : this.#remarkable;
    if (plies.length > 0) this.#study.show(this.#nodes[plies.find((ply) => ply > this.#ply) ?? plies[0]]);
  }

  /** @param {number} ply */
  #name(ply) {
    return (
      moveLabel({ ...this.#study.tree.record.nodes[this.#nodes[ply]], symbols: [] }, true) ||
      say("first-position")
    );
  }

  /** @param {number} ply */
  #remarkOn(ply) {
    const { label, reason } = this.#review?.moves[ply - 1] ?? {};
    const judged =
      label && reason ? say("labelled", { label: say(`marked-${label}`), value: reason }) : reason;
    return [judged, this.#review?.turning_point === ply - 1 && say("marked-turn")].filter(Boolean).join(" ");
  }
}
