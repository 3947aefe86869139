/** The views of a review. */

/** @import { GameRecord, Pupil, Review, ReviewState } from "#api" */
/** @import { ReviewClient } from "./review.js" */

import { closeDialog, showError } from "../feedback.js";
import { graph } from "../graph.js";
import { h } from "../render.js";
import { say } from "../strings.js";
import { button, dialogBody, field, inputValue, select } from "../widgets.js";

/**
 * The remark on the move that is shown, and the review's progress or its graph.
 * @param {ReviewClient} client
 * @param {GameRecord} record
 */
export function reviewView(client, record) {
  const { state, refusal } = client;
  if (refusal) return h("p", { id: "review-refusal", class: "muted" }, refusal);
  if (client.isAsking && !state?.review) return [null, null, progressView(null)];
  if (!state) return null;
  return [
    stepsView(client),
    remarkView(client),
    state.review ? resultView(client, state.review, record) : state.queued && progressView(state),
  ];
}

/**
 * These buttons come before the remark, so that they stay in place whatever its length.
 * @param {ReviewClient} client
 */
function stepsView(client) {
  const { ply } = client;
  const next = { id: "next-mistake", class: "button primary", onclick: () => client.showNextMistake() };
  const hasLine = client.remarkOn(ply) !== "" && client.moves[ply - 1].line.length > 0;
  const onclick = () => client.showSuggestedLine().catch(showError);
  const buttons = [button(next, say("report-next")), hasLine && button({ onclick }, say("report-show-line"))];
  return client.markedPlies.length > 0 && h("div", { id: "review-steps", class: "choices" }, buttons);
}

/** @param {ReviewClient} client */
function remarkView(client) {
  const { ply } = client;
  const [text, move] = [client.remarkOn(ply), client.moves[ply - 1]];
  return text ? h("div", { id: "remark", "data-label": move.label ?? "" }, h("p", {}, text)) : null;
}

/** @param {ReviewState | null} state Null while the request is on its way. */
function progressView(state) {
  const place = state?.place;
  const text = place && place > 1 ? say("report-place", { place }) : say("report-working");
  return h(
    "div",
    {},
    h("p", { id: "review-place", class: "muted", role: "status" }, text),
    h("progress", {
      id: "review-progress",
      "aria-labelledby": "review-place",
      ...(state && { key: "measured", max: state.plies + 1, value: state.examined }),
    }),
  );
}

/**
 * @param {ReviewClient} client
 * @param {Review} review
 * @param {GameRecord} record
 */
function resultView(client, { chances, moves }, { seats }) {
  const { ply } = client;
  const chance = { move: client.nameOf(ply), side: seats.first.side_name, percent: Math.round(chances[ply]) };
  const slider = h("input", {
    type: "range",
    min: 0,
    max: moves.length,
    value: String(ply),
    "aria-label": say("report-graph"),
    "aria-valuetext": say("chance-at", chance),
    oninput: (event) => client.showPly(Number(inputValue(event))),
  });
  const hasDrills = (client.state?.pupil ?? "nobody") !== "nobody";
  return h(
    "div",
    { id: "review" },
    h(
      "div",
      { class: "choices" },
      button({ "data-opens": "mistakes" }, say("report-list")),
      hasDrills && h("a", { id: "to-drills", class: "button", href: "/drills" }, say("open-drills")),
    ),
    h(
      "div",
      { class: "graph" },
      graph(chances, (index) => moves[index - 1]?.label),
      slider,
    ),
  );
}

/**
 * The dialog that lists the mistakes, and asks which player the viewer is.
 * @param {ReviewClient} client
 * @param {GameRecord} record
 */
export function mistakesView(client, { seats, your_side }) {
  if (!client.state?.review) return null;
  const { pupil } = client.state;
  const onchange = (/** @type {Event} */ event) =>
    client.ask(/** @type {Pupil} */ (inputValue(event))).catch(showError);
  const players = select({ id: "pupil", ...(!client.isAsking && { value: pupil ?? "nobody" }), onchange }, [
    ["nobody", say("report-nobody")],
    ["first", your_side ? seats.first.side_name : seats.first.name],
    ["second", your_side ? seats.second.side_name : seats.second.name],
    ["both", say("report-both")],
  ]);
  const items = client.markedPlies.map((ply) => {
    const onclick = () => {
      closeDialog("mistakes");
      client.showPly(ply);
    };
    const props = { class: null, "data-label": client.moves[ply - 1].label ?? "", onclick };
    return h("li", {}, button(props, h("strong", {}, client.nameOf(ply)), ` ${client.remarkOn(ply)}`));
  });
  return dialogBody(
    "mistakes",
    say("report-list"),
    field(say("report-pupil"), players),
    h("ul", { class: "mistake-list" }, items.length > 0 ? items : h("li", {}, say("marked-none"))),
  );
}
