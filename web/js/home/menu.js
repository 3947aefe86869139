/** The games on offer, which the server writes into the home page's cards. */

/** @import { Picture, Side } from "#api" */

import { readData } from "../dom.js";

/**
 * @typedef {object} MenuItem
 * @property {HTMLElement} card
 * @property {string} name
 * @property {string} title
 * @property {Record<Side, string>} sideNames
 * @property {[string, string][]} sizes The name and the title of each.
 * @property {number[]} ratings One for each level, or none.
 * @property {boolean} hasBalancedOpenings
 * @property {Picture} picture
 */

/** @type {MenuItem[]} */
export const MENU = [...document.querySelectorAll("button[data-game]")].map((found) => {
  const card = /** @type {HTMLElement} */ (found);
  const { game = "", title = "", first = "", second = "" } = card.dataset;
  return {
    card,
    name: game,
    title,
    sideNames: { first, second },
    sizes: readData(card, "variants"),
    ratings: readData(card, "ratings"),
    hasBalancedOpenings: readData(card, "balanced"),
    picture: readData(card, "picture"),
  };
});
