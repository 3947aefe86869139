/** @import { Session } from "./session.js" */

import { request, saveName } from "../api.js";
import { find, setAttribute, setText } from "../dom.js";
import { copyOnClick, onSubmit } from "../feedback.js";
import { say } from "../strings.js";
import { opposite } from "../types.js";

/** What covers the board while a seat is open: how to invite, or the button that takes the seat. */
export class Invitation {
  #session;
  #invite = find("#invitation", HTMLElement);
  #join = find("#join", HTMLFormElement);
  #link = find("#invitation-link", HTMLInputElement);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    copyOnClick(find("#invitation-copy", HTMLElement), this.#link);
    onSubmit(this.#join, async () => {
      await saveName(find("[name=name]", HTMLInputElement, this.#join));
      await request("POST", `/tables/${session.table.id}/join`);
    });
  }

  render() {
    const { table, mySides } = this.#session;
    const isHost = mySides.length > 0 || table.is_maker;
    this.#invite.hidden = !table.invitation || !isHost;
    this.#join.hidden = !table.invitation || isHost;
    if (!table.invitation) return;

    if (this.#link.value !== table.invitation.url) this.#link.value = table.invitation.url;
    setText(find("#invitation-code", HTMLElement), table.invitation.code);
    setAttribute(find("#invitation-qr", HTMLElement), "src", `/t/${table.id}/qr.svg`);
    find("#invitation-local", HTMLElement).hidden = table.invitation.reachable;

    const free = table.seats.first.player === "open" ? "first" : "second";
    const host = table.seats[opposite(free)];
    const heading =
      host.player === "human" ? say("join-heading", { name: host.name }) : say("join-heading-open");
    const terms = [
      table.title,
      table.clock?.control,
      say("join-side", { side: table.seats[free].side_name }),
    ];
    setText(find("#join-heading", HTMLElement), heading);
    setText(find("#join-terms", HTMLElement), terms.filter(Boolean).join(" · "));
  }
}
