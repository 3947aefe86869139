/** The review as a whole: its story, the moments that mattered, and the list of its marks. */

/** @import { GameRecord, Pupil, Review, ReviewState } from "#api" */
/** @import { Retry } from "./retry.js" */
/** @import { ReviewClient } from "./review.js" */

import { closeDialog, showError } from "../feedback.js";
import { h } from "../render.js";
import { say } from "../strings.js";
import { button, dialogBody, field, inputValue, select } from "../widgets.js";
import { badgeOf } from "./badges.js";
import { revealingBoard } from "./reveal.js";

/**
 * @param {ReviewClient} client
 * @param {Review} review
 * @param {GameRecord} record
 * @param {Retry} retry
 */
export function storyView(client, { story, moments }, record, retry) {
  // A moment gives no reason, which would spoil its Try again.
  const items = moments.map((before) => {
    const [move, badge] = [client.nameOf(before + 1), badgeOf(client.moves[before])];
    const show = {
      class: null,
      "data-label": badge?.label,
      onclick: revealingBoard(() => client.showPly(before + 1)),
    };
    const again = {
      "data-retry": before,
      "aria-label": say("report-retry-move", { move }),
      onclick: () => retry.begin(before),
    };
    return h(
      "li",
      { key: before },
      button(show, h("strong", {}, move), ` ${badge?.name}`),
      button(again, say("exercise-again")),
    );
  });
  return h(
    "div",
    { id: "summary", tabindex: -1 },
    h("p", { id: "story" }, story.join(" ")),
    client.state?.repertoire.map((departure) => departureView(client, departure)),
    items.length > 0
      ? h("ul", { id: "moments", class: "mistake-list", "aria-label": say("report-moments") }, items)
      : h("p", { class: "muted" }, say("report-no-moments")),
    pupilView(client, record),
  );
}

/**
 * Says where the game left the viewer's repertoire.
 * @param {ReviewClient} client
 * @param {ReviewState["repertoire"][number]} departure
 */
function departureView(client, { ply, text, page }) {
  const onclick = revealingBoard(() => client.showPly(Math.min(ply + 1, client.moves.length)));
  return h(
    "div",
    { class: "departure" },
    h("p", {}, text),
    h(
      "div",
      { class: "choices" },
      button({ onclick }, say("repertoire-show")),
      h("a", { href: page }, say("repertoire-open")),
    ),
  );
}

/**
 * Asks which player the viewer is.
 * @param {ReviewClient} client
 * @param {GameRecord} record
 */
function pupilView(client, { seats, your_side }) {
  const value = client.state?.pupil ?? "nobody";
  const onchange = (/** @type {Event} */ event) =>
    client.ask(/** @type {Pupil} */ (inputValue(event))).catch(showError);
  const players = select({ id: "pupil", ...(!client.isAsking && { value }), onchange }, [
    ["nobody", say("report-nobody")],
    ["first", your_side ? seats.first.side_name : seats.first.name],
    ["second", your_side ? seats.second.side_name : seats.second.name],
    ["both", say("report-both")],
  ]);
  return field(say("report-pupil"), players);
}

/**
 * The dialog that lists the mistakes, and the moves that are praised.
 * @param {ReviewClient} client
 * @param {GameRecord} record
 */
export function mistakesView(client, { seats }) {
  if (!client.state?.review) return null;
  /** @param {number} ply */
  const item = (ply) => {
    const onclick = revealingBoard(() => {
      closeDialog("mistakes");
      client.showPly(ply);
    });
    const move = client.moves[ply - 1];
    const props = { class: null, "data-label": badgeOf(move)?.label ?? "", onclick };
    // Where every ply has a number of its own, the number doesn't say whose move it is.
    const side = h("span", { class: "muted" }, ` (${seats[move.side].side_name}) `);
    return h("li", {}, button(props, h("strong", {}, client.nameOf(ply)), side, client.remarkOn(ply)));
  };
  const [faults, praise] = [client.faultedPlies.map(item), client.praisedPlies.map(item)];
  return dialogBody(
    "mistakes",
    say("report-list"),
    h("ul", { class: "mistake-list" }, faults.length > 0 ? faults : h("li", {}, say("marked-none"))),
    praise.length > 0 && [h("h3", {}, say("report-praised")), h("ul", { class: "mistake-list" }, praise)],
  );
}
