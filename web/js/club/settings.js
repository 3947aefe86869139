/** The club's settings, its groups and its teachers. */

/** @import { Bot, Club, ClubSettings, Group, RosterEntry } from "#api" */
/** @import { View } from "../render.js" */

import { request } from "../api.js";
import { ask, showError, submitHandler, toast } from "../feedback.js";
import { h, render } from "../render.js";
import { displayName, say } from "../strings.js";
import { button, checkbox, field, select } from "../widgets.js";
import { botsView } from "./bots.js";
import { checkOnce, memberLink, NAME_FIELD, panel, showFailure, showTeachersCard } from "./forms.js";

/** @type {ClubSettings["visibility"][]} */
const VISIBILITIES = ["nobody", "group", "club"];

/**
 * @param {string} action What its button says.
 * @param {Parameters<typeof submitHandler>[0]} handle
 * @param {View} fields
 * @param {View} [extra] Another button.
 */
function form(action, handle, fields, extra) {
  const foot = h("div", { class: "button-row" }, h("button", { class: "button primary" }, action), extra);
  return h("form", { class: "stack", onsubmit: submitHandler(handle) }, fields, foot);
}

/**
 * @param {string} label
 * @param {string} [defaultValue]
 */
function nameField(label, defaultValue = "") {
  return field(label, h("input", { ...NAME_FIELD, name: "name", defaultValue }));
}

/**
 * @param {string} name
 * @param {ClubSettings} settings
 */
function clubView(name, { visibility, shows_ratings }) {
  /** @param {(name: string) => string} value */
  const save = async (value) => {
    const chosen = VISIBILITIES.find((it) => it === value("visibility")) ?? visibility;
    const settings = { visibility: chosen, shows_ratings: value("ratings") !== "" };
    await request("PUT", "/club", { body: { name: value("name"), settings } });
    if (value("name") === name) toast(say("saved"));
    else location.reload();
  };
  const options = VISIBILITIES.map((it) => /** @type {const} */ ([it, say(`visibility-${it}`)]));
  const fields = [
    nameField(say("found-name"), name),
    field(say("setup-visibility"), select({ name: "visibility" }, options, visibility)),
    checkbox(say("setup-ratings"), { name: "ratings", afterRender: checkOnce(shows_ratings) }),
  ];
  return panel("setup", say("setup-club"), form(say("profile-save"), save, fields));
}

/**
 * @param {Group} group
 * @param {RosterEntry[] | null} teachers Those who can be given the group, if the viewer is a head.
 */
function groupView(group, teachers) {
  const path = { group: group.id };
  /** @param {(name: string) => string} value */
  const save = async (value) => {
    const body = { name: value("name"), teachers: teachers?.map(({ id }) => id).filter(value) };
    await request("PUT", "/club/groups/{group}", { path, body });
    if (body.name === group.name) toast(say("saved"));
    else location.reload();
  };
  const remove = async () => {
    if (
      !(await ask(say("setup-delete-question", { name: displayName(group.name) }), {
        yes: say("setup-delete-group"),
      }))
    )
      return;
    await request("DELETE", "/club/groups/{group}", { path });
    location.assign("/club/settings");
  };
  const boxes = teachers?.map(({ id, name }) =>
    checkbox(name, { name: id, afterRender: checkOnce(group.teachers.includes(id)) }),
  );
  const fields = [
    nameField(say("setup-group-name"), group.name),
    boxes && h("fieldset", {}, h("legend", {}, say("setup-teachers")), h("div", { class: "boxes" }, boxes)),
  ];
  const extra = button({ onclick: () => remove().catch(showError) }, say("setup-delete-group"));
  return h(
    "details",
    { class: "assignment" },
    h("summary", {}, h("bdi", {}, group.name)),
    form(say("profile-save"), save, fields, extra),
  );
}

/** @param {(name: string) => string} value */
async function addGroup(value) {
  const { id } = await request("POST", "/club/groups", { body: { name: value("name") } });
  location.assign(`/club/roster?group=${id}`);
}

/**
 * @param {RosterEntry[]} teachers
 * @param {Group[]} groups
 */
function teachersView(teachers, groups) {
  /** @param {(name: string) => string} value */
  const add = async (value) => {
    const body = {
      name: value("name"),
      head: value("head") !== "",
      groups: groups.map(({ id }) => id).filter(value),
    };
    await showTeachersCard(body.name, (await request("POST", "/club/teachers", { body })).card);
    location.reload();
  };
  const rows = teachers.map((teacher) => {
    const remark = teacher.archived ? say("club-archived") : say(`role-${teacher.role}`);
    return h("li", {}, memberLink(teacher), h("small", { class: "muted" }, remark));
  });
  const boxes = groups.map(({ id, name }) => checkbox(name, { name: id }));
  const fields = [
    nameField(say("setup-teacher-name")),
    h("fieldset", {}, h("legend", {}, say("setup-groups")), h("div", { class: "boxes" }, boxes)),
    checkbox(say("setup-is-head"), { name: "head" }),
  ];
  return panel(
    "teachers",
    say("setup-teachers"),
    h("ul", { class: "rows" }, rows),
    form(say("setup-add-teacher"), add, fields),
  );
}

/** @param {[Club, RosterEntry[], Bot[]]} loaded */
function draw([{ name, me, settings, groups }, members, bots]) {
  const teachers = me?.role === "head" ? members.filter(({ role }) => role !== "pupil") : null;
  const own = groups.filter(({ yours }) => yours).map((group) => groupView(group, teachers));
  const panels = [
    teachers && name && settings && clubView(name, settings),
    panel(
      "groups",
      say("setup-groups"),
      own,
      form(say("setup-add-group"), addGroup, nameField(say("setup-group-name"))),
    ),
    teachers && teachersView(teachers, groups),
    botsView(bots, load),
  ];
  render("club", h("div", { class: "club-panels" }, panels));
}

function load() {
  const [club, members] = [request("GET", "/club"), request("GET", "/club/members")];
  return Promise.all([club, members, request("GET", "/club/bots")]).then(draw, showFailure);
}

load();
