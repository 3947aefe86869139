/** The page on which a device link is confirmed. */

/** @import { Person } from "#api" */

import { request } from "./api.js";
import { showError, submitHandler } from "./feedback.js";
import { h, render } from "./render.js";
import { currentGamesView, signIn } from "./sign-in.js";
import { say } from "./strings.js";
import { errorText } from "./widgets.js";

/** @type {{current?: Person, error: string}} */
const state = { error: "" };

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  const onsubmit = submitHandler(
    (value) => signIn(location.hash.slice(1), value("bring-games") !== ""),
    (error) => update({ error }),
  );
  const submit = h(
    "div",
    {},
    errorText(state.error),
    h("button", { class: "button primary" }, say("link-go")),
  );
  render("sign-in", h("form", { class: "stack", onsubmit }, currentGamesView(state.current), submit));
}

update({});
request("GET", "/people").then(({ current }) => update({ current }), showError);
