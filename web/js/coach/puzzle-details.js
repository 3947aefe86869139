/** What is shown of a puzzle once it is over, and a solver's rating. */

/** @import { MoveOption, NextPuzzle, PuzzleGrade, Theme } from "#api" */

import { request } from "../api.js";
import { copyField } from "../feedback.js";
import { h } from "../render.js";
import { say } from "../strings.js";
import { termLink } from "./terms.js";

/** @typedef {NonNullable<PuzzleGrade["details"]>} Details */

/**
 * @param {NextPuzzle["rating"]} rating
 * @param {number | null} [change]
 */
export function ratingText({ points, provisional }, change = null) {
  const rating = say("puzzle-rating", { rating: provisional ? `${points}?` : points });
  return change === null ? rating : `${rating} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
}

/**
 * A theme's name, which leads to its explanation if it has one.
 * @param {string} game
 * @param {Theme} theme
 */
export function themeView(game, { theme, name, is_term }) {
  return is_term ? termLink(game, theme, name) : name;
}

/**
 * @param {string} game
 * @param {string} path The puzzle's own address.
 * @param {Details} details
 * @param {string | null} [source] The page of the solver's own game that it is from.
 */
export function detailsView(game, path, { rating, themes }, source) {
  const items = themes.map((theme) => h("li", {}, themeView(game, theme)));
  const link = { id: "puzzle-link", value: location.origin + path, "aria-label": say("puzzle-link") };
  return h(
    "div",
    { id: "details", class: "stack" },
    h("ul", { class: "themes" }, h("li", {}, say("puzzle-difficulty", { rating })), items),
    source && h("a", { id: "source", href: source }, say("exercise-source")),
    copyField(link, say("puzzle-copy")),
  );
}

/**
 * Goes to an analysis board that has a puzzle's position and its solution.
 * @param {string} game
 * @param {{position: string}} details
 * @param {MoveOption[]} line
 * @param {boolean} isFlipped
 */
export async function openAnalysis(game, { position }, line, isFlipped) {
  const { id } = await request("POST", "/analyses", { body: { game, position } });
  await request("POST", "/games/{id}/lines", { path: { id }, body: { moves: line.map((move) => move.id) } });
  location.assign(`/r/${id}${isFlipped ? "?flipped" : ""}`);
}
