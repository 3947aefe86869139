/** The dialog that makes a table. It remembers its choices, so the next game takes two clicks. */

import { request, saveName } from "../api.js";
import { element, embedded, find, findAll } from "../dom.js";
import { onSubmit } from "../feedback.js";
import { recall, remember } from "../remembered.js";
import { say } from "../strings.js";

/** @typedef {(name: string) => string} Field */

const REMEMBERED = [
  "opponent",
  "level",
  "other-level",
  "side",
  "clock",
  "other-clock",
  "first-name",
  "second-name",
];

const dialog = find("#new-game", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const sizes = find("select[name=game]", HTMLSelectElement, form);
const balanced = find("[name=balanced]", HTMLInputElement, form);
const otherSize = sizes.options[0];
/** @type {Record<string, string | undefined>} */
let sideNames = {};
/** @type {string | undefined} The one size that has balanced openings. */
let balancedGame;

/** @param {string} name */
function control(name) {
  return /** @type {{value: string}} */ (form.elements.namedItem(name));
}

/**
 * @param {HTMLElement} card The game's card on the home page.
 * @param {string} [game] Which of its sizes, if not the usual one.
 * @param {string} [position]
 * @param {string} [level] Of the computer, if that is to be the opponent.
 */
export function openNewGame(card, game = card.dataset.game ?? "", position = "", level = "") {
  if (level) [control("opponent").value, control("level").value] = ["computer", level];
  /** @type {[string, string][]} */
  const variants = embedded(card, "variants");
  const isOffered = variants.some(([name]) => name === game);
  sizes.replaceChildren(...variants.map(([value, title]) => element("option", { value }, title)), otherSize);
  sizes.value = isOffered ? game : "other";
  control("other-game").value = isOffered ? (variants.at(-1)?.[0] ?? "") : game;
  control("position").value = position;
  find("details", HTMLDetailsElement, form).open = position !== "";
  find("#size-field", HTMLElement).hidden = variants.length === 1 && isOffered;
  balancedGame = card.dataset.balanced === "true" ? card.dataset.game : undefined;
  find("#new-game-title", HTMLElement).textContent = card.dataset.title ?? "";
  find("#new-game-rules", HTMLAnchorElement).href = `/rules/${card.dataset.game}`;
  find(".problem", HTMLElement, form).replaceChildren();
  sideNames = card.dataset;
  for (const label of findAll("[data-side-name]", form))
    label.textContent = sideNames[label.dataset.sideName ?? ""] ?? "";
  showRatings(embedded(card, "ratings"));
  showRelevantFields();
  dialog.showModal();
}

/** @param {number[]} ratings One for each level, or none. */
function showRatings(ratings) {
  for (const label of findAll("[data-level]", form))
    label.textContent = String(ratings[Number(label.dataset.level) - 1] ?? "");
  for (const note of findAll("[data-ratings-note]", form)) note.hidden = ratings.length === 0;
}

function showRelevantFields() {
  const opponent = control("opponent").value;
  for (const part of findAll("[data-for]", form)) part.hidden = !part.dataset.for?.includes(opponent);
  for (const part of findAll("[data-other]", form))
    part.hidden = control(part.dataset.other ?? "").value !== "other";
  balanced.disabled = sizes.value !== balancedGame || control("position").value.trim() !== "";
  find("#balanced-field", HTMLElement).hidden = balanced.disabled;
  /** @param {string} side */
  const legend = (side) =>
    opponent === "watch" ? say("level-of", { side: sideNames[side] ?? "" }) : say("level");
  find("#level-legend", HTMLElement).textContent = legend("first");
  find("#other-level-legend", HTMLElement).textContent = legend("second");
}

/** @param {Field} field */
function seating(field) {
  const computer = `computer:${field("level")}`;
  switch (field("opponent")) {
    case "watch":
      return { first: computer, second: `computer:${field("other-level")}` };
    case "shared":
      return {
        first: "me",
        second: "me",
        names: { first: field("first-name"), second: field("second-name") },
      };
    default: {
      const isFriend = field("opponent") === "friend";
      const opponent = isFriend ? "open" : computer;
      const goesFirst = field("side") === "random" ? Math.random() < 0.5 : field("side") === "first";
      const seats = goesFirst ? { first: "me", second: opponent } : { first: opponent, second: "me" };
      return { ...seats, listed: isFriend && field("listed") !== "" };
    }
  }
}

for (const [name, value] of Object.entries(recall("new-game"))) {
  if (REMEMBERED.includes(name)) control(name).value = value;
}
balanced.checked = recall("new-game").balanced === "on";
form.addEventListener("input", showRelevantFields);

onSubmit(form, async (field) => {
  /** @type {Field} */
  const chosen = (name) => (field(name) === "other" ? field(`other-${name}`) : field(name));
  if (field("opponent") === "friend") await saveName(find("[name=name]", HTMLInputElement, form));
  const table = await request("POST", "/tables", {
    game: chosen("game"),
    clock: chosen("clock") || null,
    position: field("position").trim() || null,
    balanced: field("balanced") !== "",
    ...seating(field),
  });
  const choices = Object.fromEntries(REMEMBERED.map((name) => [name, field(name)]));
  remember("new-game", { ...choices, balanced: balanced.checked ? "on" : "" });
  dialog.close();
  location.assign(`/t/${table.id}`);
});
