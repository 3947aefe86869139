/** The teachers' list of bots, on the page of the club's settings. */

/** @import { Bot, PlayToken } from "#api" */

import { request } from "../api.js";
import { ask, copyField, openDialog, showError, submitHandler } from "../feedback.js";
import { h, render } from "../render.js";
import { displayName, say } from "../strings.js";
import { button, dialogBody, field, VERBATIM } from "../widgets.js";
import { panel, ratingsText } from "./forms.js";

/**
 * Shows a token that can't be shown again, until its dialog is closed.
 * @param {string} name The bot's.
 * @param {PlayToken} made
 */
async function showToken(name, { token, url }) {
  const body = dialogBody(
    "club-dialog",
    say("bot-token-title", { name: displayName(name) }),
    h("p", {}, say("bot-token-once", { url })),
    copyField({ id: "bot-token", value: token, "aria-label": say("token") }, say("copy")),
    h("div", { class: "buttons" }, button({ class: "button primary", "data-close": true }, say("club-done"))),
  );
  render("club-dialog", body);
  const dialog = openDialog("club-dialog");
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  render("club-dialog", null);
}

/**
 * @param {Bot} bot
 * @param {() => Promise<unknown>} onChange
 */
function botView({ name, online, ratings }, onChange) {
  const [path, named] = [{ bot: name }, { name: displayName(name) }];
  const replaceToken = async () => {
    if (!(await ask(say("bot-replace-question", named), { yes: say("bot-replace") }))) return;
    await showToken(name, await request("POST", "/club/bots/{bot}", { path }));
  };
  const remove = async () => {
    if (!(await ask(say("bot-remove-question", named), { yes: say("bot-remove") }))) return;
    await request("DELETE", "/club/bots/{bot}", { path });
    await onChange();
  };
  const action = (/** @type {string} */ id, /** @type {() => Promise<void>} */ act) =>
    button({ "aria-label": `${say(id)}: ${name}`, onclick: () => act().catch(showError) }, say(id));
  const state = [say(online ? "bot-is-online" : "bot-is-offline"), ratingsText(ratings)];
  return h(
    "li",
    { key: name },
    h("span", {}, h("bdi", {}, name), " ", h("small", { class: "muted" }, state.filter(Boolean).join(" · "))),
    h("span", { class: "button-row" }, action("bot-replace", replaceToken), action("bot-remove", remove)),
  );
}

/**
 * @param {Bot[]} bots
 * @param {() => Promise<unknown>} onChange
 */
export function botsView(bots, onChange) {
  const add = submitHandler(async (value) => {
    const made = await request("POST", "/club/bots", { body: { name: value("name") } });
    await onChange();
    await showToken(value("name"), made);
  });
  const name = h("input", { ...VERBATIM, name: "name", required: true, maxlength: 30 });
  return panel(
    "bots",
    say("bots-title"),
    h("p", { class: "muted" }, say("bots-help")),
    h(
      "ul",
      { class: "rows" },
      bots.map((bot) => botView(bot, onChange)),
    ),
    h(
      "form",
      { key: bots.length, class: "stack", onsubmit: add },
      field(say("bot-name"), name),
      h("div", { class: "button-row" }, h("button", { class: "button primary" }, say("bot-add"))),
    ),
  );
}
