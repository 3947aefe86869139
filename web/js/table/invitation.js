/** @import { Table } from "#api" */
/** @import { TableClient } from "./client.js" */

import { request } from "../api.js";
import { copyField, showError, submitHandler } from "../feedback.js";
import { identity } from "../identity.js";
import { h } from "../render.js";
import { opposite } from "../sides.js";
import { say } from "../strings.js";
import { button, field } from "../widgets.js";

/**
 * What covers the board while a seat is open: how to invite, or the form that takes the seat.
 * @param {TableClient} client
 */
export function invitationView({ table, mySides }) {
  if (table.is_challenged) return joinView(table);
  if (!table.invitation) return null;
  return mySides.length > 0 || table.is_maker ? inviteView(table.id, table.invitation) : joinView(table);
}

/**
 * The code that leads watchers from the home page to a game in progress.
 * @param {Table} table
 */
export function watchCodeView({ code, invitation }) {
  return code && !invitation && [say("watch-code"), " ", h("strong", {}, code)];
}

/**
 * @param {string} id
 * @param {NonNullable<Table["invitation"]>} invitation
 */
function inviteView(id, { url, code, reachable }) {
  const qr = { id: "invitation-qr", class: "qr", src: `/t/${id}/qr.svg`, alt: say("invite-qr") };
  const link = { id: "invitation-link", value: url, "aria-label": say("invite-link") };
  return h(
    "div",
    { id: "invitation", class: "overlay stack" },
    h("h2", {}, say("invite-heading")),
    h(
      "div",
      { class: "invitation-ways" },
      h("img", { ...qr, width: 132, height: 132 }),
      h(
        "p",
        {},
        h("span", { class: "muted" }, say("invite-code")),
        h("strong", { id: "invitation-code", class: "code" }, code),
      ),
    ),
    copyField(link, say("copy"), { class: "button primary" }),
    !reachable && h("small", { id: "invitation-local", class: "muted" }, say("only-this-machine")),
  );
}

/** @param {Table} table */
function joinView({ id, seats, title, clock, rated, opening_rule: rule, is_challenged: isChallenged }) {
  const free = seats.first.player === "open" ? "first" : "second";
  const host = seats[opposite(free)];
  const heading = ["human", "bot"].includes(host.player)
    ? say("join-heading", { name: host.name })
    : say("join-heading-open");
  const terms = [
    title,
    rule?.title,
    clock?.control,
    rated && say("new-rated"),
    say("join-side", { side: seats[free].side_name }),
  ];
  const onsubmit = submitHandler(async (value) => {
    const { saveName } = await import("../people.js");
    if (await saveName(value("name"))) await request("POST", "/tables/{id}/join", { path: { id } });
  });
  const decline = () => request("POST", "/tables/{id}/decline", { path: { id } }).catch(showError);
  const name = { name: "name", maxlength: 60, autocomplete: "nickname", defaultValue: identity.name };
  return h(
    "form",
    { id: "join", class: "overlay stack", onsubmit },
    h("h2", { id: "join-heading" }, heading),
    h("p", { id: "join-terms", class: "muted" }, terms.filter(Boolean).join(" · ")),
    field(say("your-name"), h("input", name)),
    h("button", { class: "button primary wide" }, say("join-button")),
    isChallenged && button({ onclick: decline }, say("challenge-decline")),
  );
}
