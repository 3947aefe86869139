/** The page of a person's name, device link and recovery code. */

/** @import { DeviceLink, Person, PlayToken } from "#api" */
/** @import { View } from "./render.js" */

import { request } from "./api.js";
import { ask, copyField, showError, submitHandler, toast } from "./feedback.js";
import { identity, identityEvents, reloadForNewPerson } from "./identity.js";
import { leaveNotice } from "./notice.js";
import { hasWork, nameAndGames, openPeopleDialog, runningClockWarning, saveName } from "./people.js";
import { h, render } from "./render.js";
import { currentGamesView, signIn } from "./sign-in.js";
import { say } from "./strings.js";
import { button, VERBATIM } from "./widgets.js";

/** @type {{current?: Person, link?: DeviceLink, recoveryCode?: string, boardToken?: PlayToken}} */
const state = {};

/** @param {typeof state} changes */
function update(changes) {
  Object.assign(state, changes);
  const forGuests = identity.role === "" && [signInPanel(state), signOutPanel()];
  render("profile", [namePanel(), devicePanel(state), recoveryPanel(state), boardPanel(state), forGuests]);
}

async function refresh() {
  const { current } = await request("GET", "/people");
  update({ current });
  return current;
}

/** @param {string} name */
async function rename(name) {
  const { key } = identity;
  if (!(await saveName(name))) return;
  if (identity.key !== key) return reloadForNewPerson();
  toast(say("saved"));
  await refresh();
}

async function makeLink() {
  update({ link: await request("POST", "/me/link") });
  await refresh();
}

async function makeRecoveryCode() {
  const current = await refresh();
  const answers = { replace: say("recovery-replace"), keep: say("recovery-keep") };
  const details = h("p", {}, say("recovery-exists-details"));
  const answer = current.has_recovery_code
    ? await ask(say("recovery-exists", nameAndGames(current)), answers, { details })
    : "keep";
  if (!answer) return;
  const { code } = await request("POST", "/me/recovery", { body: { keep_earlier: answer === "keep" } });
  update({ recoveryCode: code });
  await refresh();
}

/**
 * Makes a recovery code, and asks the person who is signing out to write it down.
 * @param {Person} current
 */
async function handOutCode(current) {
  const { code } = await request("POST", "/me/recovery", { body: { keep_earlier: true } });
  const details = [
    h("p", {}, say("sign-out-code", nameAndGames(current))),
    h("strong", { class: "code" }, code),
  ];
  return ask(say("profile-recovery"), { yes: say("sign-out-code-saved") }, { details });
}

/** A person with games is always shown a code, because an earlier one may never have been written down. */
async function signOut() {
  const current = await refresh();
  const person = nameAndGames(current);
  const details = [hasWork(current) && h("p", {}, say("sign-out-help")), await runningClockWarning(current)];
  if (!(await ask(say("sign-out-question", person), { yes: say("sign-out") }, { details }))) return;
  if (hasWork(current) && !(await handOutCode(current))) return refresh();
  await request("DELETE", "/sessions");
  leaveNotice(say("signed-out", person));
  location.replace("/");
}

/**
 * @param {View} heading
 * @param {Parameters<typeof submitHandler>[0]} onSubmit
 * @param {View[]} content
 */
function panel(heading, onSubmit, ...content) {
  return h(
    "form",
    { class: "panel stack", onsubmit: submitHandler(onSubmit) },
    h("h2", {}, heading),
    ...content,
  );
}

function namePanel() {
  const input = { id: "name", name: "name", maxlength: 60, autocomplete: "nickname" };
  return panel(
    h("label", { for: "name" }, say("your-name")),
    (value) => rename(value("name")),
    h(
      "div",
      { class: "inline-form" },
      h("input", { ...input, defaultValue: identity.name }),
      h("button", { class: "button primary" }, say("profile-save")),
    ),
    !identity.role && button({ onclick: () => openPeopleDialog().catch(showError) }, say("someone-else")),
  );
}

/** @param {typeof state} state */
function devicePanel({ link }) {
  const qr = { class: "qr", alt: say("invite-qr"), width: 180, height: 180 };
  return panel(
    say("profile-device"),
    makeLink,
    h("p", { class: "muted" }, say("profile-device-help")),
    h("button", { class: "button" }, say("profile-device-make")),
    link && [
      link.qr && h("img", { ...qr, src: `data:image/svg+xml,${encodeURIComponent(link.qr)}` }),
      copyField({ id: "link", value: link.url, "aria-label": say("invite-link") }, say("copy")),
      !link.reachable && h("small", { class: "muted" }, say("only-this-machine")),
    ],
  );
}

/** @param {typeof state} state */
function recoveryPanel({ recoveryCode }) {
  return panel(
    say("profile-recovery"),
    makeRecoveryCode,
    h("p", { class: "muted" }, say("profile-recovery-help")),
    h(
      "div",
      {},
      h("button", { class: "button" }, say("profile-recovery-make")),
      h("output", { id: "recovery-code", class: "code" }, recoveryCode),
    ),
  );
}

/** @param {typeof state} state */
function signInPanel({ current }) {
  return panel(
    h("label", { for: "code" }, say("profile-recover")),
    (value) => signIn(value("code"), value("bring-games") !== ""),
    h(
      "div",
      { class: "inline-form wrapping" },
      h("input", { ...VERBATIM, id: "code", name: "code", autocapitalize: "characters", required: true }),
      h("button", { class: "button" }, say("profile-recover-go")),
    ),
    currentGamesView(current),
  );
}

/** @param {typeof state} state */
function boardPanel({ boardToken }) {
  const revoke = async () => {
    await request("DELETE", "/me/board-token");
    update({ boardToken: undefined });
    toast(say("profile-board-revoked"));
  };
  return panel(
    say("profile-board"),
    async () => update({ boardToken: await request("POST", "/me/board-token") }),
    h("p", { class: "muted" }, say("profile-board-help")),
    h(
      "div",
      { class: "choices" },
      h("button", { class: "button" }, say("profile-board-make")),
      button({ onclick: () => revoke().catch(showError) }, say("profile-board-revoke")),
    ),
    boardToken && [
      copyField({ id: "board-token", value: boardToken.token, "aria-label": say("token") }, say("copy")),
      h("small", { class: "muted" }, boardToken.url),
    ],
  );
}

function signOutPanel() {
  return panel(
    say("sign-out"),
    signOut,
    h("p", { class: "muted" }, say("sign-out-help")),
    h("button", { class: "button" }, say("sign-out")),
  );
}

/** The link, the code and the token sign in as their maker, so whoever comes next must not find them on the page. */
function forgetSecrets() {
  update({ link: undefined, recoveryCode: undefined, boardToken: undefined });
}

identityEvents.addEventListener("change", () => (identity.isOutdated ? forgetSecrets() : update({})));
addEventListener("pagehide", forgetSecrets);
update({});
refresh().catch(showError);
