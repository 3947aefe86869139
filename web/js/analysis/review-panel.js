/** The views of a review. */

/** @import { GameRecord, Review, ReviewState } from "#api" */
/** @import { Board } from "../board/board.js" */
/** @import { Retry } from "./retry.js" */
/** @import { ReviewClient } from "./review.js" */

import { diagramKeyView } from "../coach/diagram-key.js";
import { termLink } from "../coach/terms.js";
import { find, readData } from "../dom.js";
import { showError } from "../feedback.js";
import { graph } from "../graph.js";
import { setPreference } from "../preferences.js";
import { h } from "../render.js";
import { say } from "../strings.js";
import { button, checkbox, inputValue } from "../widgets.js";
import { badgeOf } from "./badges.js";
import { revealingBoard } from "./reveal.js";
import { storyView } from "./review-summary.js";

/** @type {Record<string, [string, string] | undefined>} The title and the address of the lesson on each motif. */
const LESSONS = readData(find("[data-lessons]", HTMLElement), "lessons");

/** @typedef {{record: GameRecord, board: Board, retry: Retry, onSummary: () => void}} ReviewPage */

/**
 * The story or the remark on the move that is shown, and the review's progress or its graph.
 * @param {ReviewClient} client
 * @param {ReviewPage} page
 */
export function reviewView(client, page) {
  const { state, refusal } = client;
  if (refusal) return h("p", { id: "review-refusal", class: "muted" }, refusal);
  if (client.isAsking && !state?.review) return [null, null, progressView(null)];
  if (!state) return null;
  const story =
    client.isSummaryOpen && state.review && storyView(client, state.review, page.record, page.retry);
  return [
    stepsView(client, page.retry, !story),
    story || [departureView(client), remarkView(client, page)],
    state.review ? resultView(client, state.review, page) : state.queued && progressView(state),
  ];
}

/**
 * These buttons come before the remark, so that they stay in place whatever its length.
 * @param {ReviewClient} client
 * @param {Retry} retry
 * @param {boolean} isAboutMove
 */
function stepsView(client, retry, isAboutMove) {
  const { ply, faultedPlies, praisedPlies } = client;
  const next = {
    id: "next-mistake",
    class: "button primary",
    onclick: revealingBoard(() => client.showNextMistake()),
  };
  const again = { "data-retry": ply - 1, onclick: () => retry.begin(ply - 1) };
  const line = {
    id: "show-line",
    onclick: revealingBoard(() => client.showSuggestedLine().catch(showError)),
  };
  const buttons = [
    faultedPlies.length > 0 && button(next, say("report-next")),
    isAboutMove && client.lineAt(ply).length > 0 && button(line, say("report-show-line")),
    isAboutMove && client.moves[ply - 1]?.label && button(again, say("exercise-again")),
  ];
  const props = { id: "review-steps", class: "choices", "data-follows": !isAboutMove };
  return faultedPlies.length + praisedPlies.length > 0 && h("div", props, buttons);
}

/**
 * @param {ReviewClient} client
 * @param {ReviewPage} page
 */
function remarkView(client, { record, board }) {
  const { ply, shownLine } = client;
  const [text, move, terms] = [client.remarkOn(ply), client.moves[ply - 1], client.state?.review?.terms];
  if (!text) return null;
  const links = terms && move.motifs.map((motif) => [" ", termLink(record.game, motif, terms[motif])]);
  return [
    h(
      "div",
      { id: "remark", "data-label": badgeOf(move)?.label ?? "" },
      h("p", {}, text, links, lessonLink(move.motifs)),
    ),
    diagramKeyView(client.diagram, board),
    // On a phone the move list is out of view.
    shownLine && h("p", { id: "shown-line", class: "muted" }, shownLine),
  ];
}

/**
 * A note on the move that is shown, if the game left the viewer's repertoire with it.
 * @param {ReviewClient} client
 */
function departureView({ state, ply, shownLine }) {
  const here = shownLine ? [] : state?.repertoire.filter((departure) => departure.ply === ply - 1);
  return here?.map(({ text, page }) =>
    h("p", { class: "departure" }, text, " ", h("a", { href: page }, say("repertoire-open"))),
  );
}

/**
 * A link to the lesson on the first of some motifs that has one.
 * @param {string[]} motifs
 */
function lessonLink(motifs) {
  const [title, href] = motifs.map((motif) => LESSONS[motif]).find(Boolean) ?? [];
  return title && [" ", h("a", { class: "lesson-link", href }, say("review-lesson", { title }))];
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
 * @param {ReviewPage} page
 */
function resultView(client, { chances, moves }, { record: { seats }, onSummary }) {
  const { ply, isShort } = client;
  const chance = { move: client.nameOf(ply), side: seats.first.side_name, percent: Math.round(chances[ply]) };
  const [title, value] = [say("report-graph"), say("chance-at", chance)];
  const slider = h("input", {
    type: "range",
    min: 0,
    max: moves.length,
    value: String(ply),
    "aria-label": title,
    "aria-valuetext": value,
    oninput: (event) => client.showPly(Number(inputValue(event))),
  });
  const hasDrills = (client.state?.pupil ?? "nobody") !== "nobody";
  return h(
    "div",
    { id: "review" },
    h(
      "div",
      { class: "choices" },
      button({ id: "open-summary", onclick: onSummary }, say("report-summary")),
      button({ "data-opens": "mistakes" }, say("report-list")),
      hasDrills && h("a", { id: "to-drills", class: "button", href: "/drills" }, say("open-drills")),
      checkbox(say("report-short"), {
        id: "short",
        checked: isShort,
        onchange: () => setPreference("short", isShort ? "never" : "always"),
      }),
    ),
    h(
      "div",
      { class: "graph" },
      graph(chances, (index) => badgeOf(moves[index - 1])?.label),
      slider,
    ),
    // The slider says the same to a screen reader.
    h("p", { id: "graph-caption", class: "muted", "aria-hidden": "true" }, `${title} · ${value}`),
  );
}
