/** People who share a browser: switching between them, and telling a new person from a new name. */

/** @import { People, Person } from "#api" */

import { request } from "./api.js";
import { ask, errorMessage, openDialog, submitHandler } from "./feedback.js";
import { adoptPerson, identity, updateIdentity } from "./identity.js";
import { h, render } from "./render.js";
import { displayName, say } from "./strings.js";
import { button, dialogBody, errorText, field } from "./widgets.js";

/**
 * The variables of a message about a person.
 * @param {Person} person
 */
export function nameAndGames({ name, games }) {
  return { name: displayName(name), count: games };
}

/** @param {string} name */
function startNewPerson(name) {
  return adoptPerson(request("POST", "/people", { body: { name: name.trim() || null } }));
}

/** @param {Person} person */
function resumePerson({ key }) {
  return adoptPerson(request("POST", "/people/{key}/resume", { path: { key } }));
}

export async function openPeopleDialog() {
  const people = await request("GET", "/people");
  /** @param {string} error */
  const draw = (error) =>
    render("people", dialogBody("people", say("people-title"), peopleView(people, error, draw)));
  draw("");
  openDialog("people");
}

/**
 * The form for a new person, and a button for each one whom the browser remembers.
 * @param {People} people
 * @param {string} error
 * @param {(error: string) => void} setError
 */
function peopleView({ current, others }, error, setError) {
  const reload = () => location.reload();
  const onsubmit = submitHandler((value) => startNewPerson(value("new-name")).then(reload), setError);
  const remembered = others.map((person) => {
    const onclick = () => resumePerson(person).then(reload, (error) => setError(errorMessage(error)));
    return h("li", { key: person.key }, button({ onclick }, say("people-resume", nameAndGames(person))));
  });
  return [
    h("p", {}, say("people-current", nameAndGames(current))),
    others.length > 0 && h("ul", { class: "people" }, remembered),
    h(
      "form",
      { class: "stack", onsubmit },
      field(say("people-new-name"), h("input", { name: "new-name", maxlength: 60, autocomplete: "off" })),
      h("div", {}, errorText(error), h("button", { class: "button primary wide" }, say("someone-else"))),
    ),
  ];
}

/**
 * Saves a typed name. If it would replace another name, it first asks whether this is another person.
 * @param {string} typed
 * @returns {Promise<boolean>} False if the person cancels.
 */
export async function saveName(typed) {
  const name = typed.trim();
  if (name === identity.name) return true;
  // Another tab may have given the person a name since this page loaded.
  const { current, others } = await request("GET", "/people");
  const namesake = others.find((other) => name && other.name?.toLowerCase() === name.toLowerCase());
  const isAmbiguous = current.name ? current.name !== name : namesake !== undefined;
  const answer = isAmbiguous ? await askWhoItIs(name, current, namesake) : "rename";
  if (answer === "switch") await (namesake ? resumePerson(namesake) : startNewPerson(name));
  if (answer === "rename") {
    const saved = await request("PUT", "/me", { body: { name } });
    updateIdentity({ name: saved.name ?? "" });
  }
  return answer !== null;
}

/**
 * @param {string} name
 * @param {Person} current
 * @param {Person} [namesake] A remembered person who has this name.
 */
function askWhoItIs(name, current, namesake) {
  const names = { ...nameAndGames(current), typed: displayName(name) };
  const answers = {
    rename: say("rename-same"),
    switch: namesake ? say("people-resume", nameAndGames(namesake)) : say("someone-else"),
  };
  return ask(say("rename-question", names), answers, { details: h("p", {}, say("rename-details", names)) });
}
