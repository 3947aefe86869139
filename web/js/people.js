/** People who share a browser: switching between them, and telling a new person from a new name. */

/** @import { People, Person } from "#api" */

import { request } from "./api.js";
import { ask, closeDialog, errorMessage, openDialog, submitHandler } from "./feedback.js";
import { adoptPerson, identity, reloadForNewPerson, updateIdentity } from "./identity.js";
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

/** @param {Person} person */
export function hasWork({ games, puzzles, lessons, repertoires }) {
  return games + puzzles + lessons + repertoires > 0;
}

/** @param {string} name */
function startNewPerson(name) {
  return adoptPerson(request("POST", "/people", { body: { name: name.trim() || null } }));
}

/** @param {Person} person */
function resumePerson({ key }) {
  return adoptPerson(request("POST", "/people/{key}/resume", { path: { key } }));
}

/**
 * @param {Person[]} people
 * @param {string} name
 */
function findNamesake(people, name) {
  return people.find((person) => name && person.name?.toLowerCase() === name.toLowerCase());
}

/**
 * A warning for the person who is about to leave, if a clock runs in one of their games.
 * @param {Person} person
 */
export async function runningClockWarning(person) {
  const { tables: cards } = await request("GET", "/games", { query: { result: "none" } });
  const timed = cards.filter(({ stage, clock }) => stage === "playing" && clock);
  const tables = await Promise.all(timed.map(({ id }) => request("GET", "/tables/{id}", { path: { id } })));
  const isRunning = tables.some(
    ({ clock, seats }) =>
      (clock?.running || clock?.abort_in_ms != null) && (seats.first.yours || seats.second.yours),
  );
  return isRunning && h("p", { class: "warning" }, say("people-clock-running", nameAndGames(person)));
}

export async function openPeopleDialog() {
  const people = await request("GET", "/people");
  const warning = await runningClockWarning(people.current);
  /** @param {string} error */
  const draw = (error) =>
    render("people", dialogBody("people", say("people-title"), warning, peopleView(people, error, draw)));
  draw("");
  openDialog("people");
}

/**
 * Switches to the person with a typed name: a new one, unless it is a remembered one who comes back.
 * @param {string} name
 * @param {People} people
 */
async function handOver(name, { current, others }) {
  const namesake = findNamesake([current, ...others], name);
  const answer = namesake
    ? await ask(say("namesake-question", nameAndGames(namesake)), {
        another: say("namesake-another"),
        resume: say("people-resume", nameAndGames(namesake)),
      })
    : "another";
  if (answer === null) return;
  if (answer === "resume" && namesake === current) return closeDialog("people");
  await (answer === "resume" && namesake ? resumePerson(namesake) : startNewPerson(name));
  reloadForNewPerson();
}

/**
 * The form for a new person, and a button for each one whom the browser remembers.
 * @param {People} people
 * @param {string} error
 * @param {(error: string) => void} setError
 */
function peopleView(people, error, setError) {
  const { current, others } = people;
  const onsubmit = submitHandler((value) => handOver(value("new-name").trim(), people), setError);
  const remembered = others.map((person) => {
    const onclick = () =>
      resumePerson(person).then(reloadForNewPerson, (error) => setError(errorMessage(error)));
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
 * Saves a typed name. If it would replace a name or take over games, it first asks who is typing.
 * @param {string} typed
 * @returns {Promise<boolean>} False if the person cancels.
 */
export async function saveName(typed) {
  const name = typed.trim();
  if (name === identity.name) return true;
  // Another tab may have given the person a name since this page loaded.
  const { current, others } = await request("GET", "/people");
  const namesake = findNamesake(others, name);
  const isAmbiguous = current.name ? current.name !== name : namesake !== undefined || hasWork(current);
  const answer = isAmbiguous && !identity.role ? await askWhoItIs(name, current, namesake) : "rename";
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
async function askWhoItIs(name, current, namesake) {
  const names = { ...nameAndGames(current), typed: displayName(name) };
  const other = namesake ? say("people-resume", nameAndGames(namesake)) : say("someone-else");
  const warning = await runningClockWarning(current);
  if (current.name || !hasWork(current)) {
    const details = [h("p", {}, say("rename-details", names)), warning];
    return ask(say("rename-question", names), { rename: say("rename-same"), switch: other }, { details });
  }
  const details = [h("p", {}, say("guest-games-details", names)), warning];
  const answers = { switch: other, rename: say("guest-games-mine") };
  return ask(say("guest-games-question", names), answers, { details });
}
