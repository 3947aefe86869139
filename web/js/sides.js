/** @import { Side } from "#api" */

/** @type {readonly Side[]} */
export const SIDES = ["first", "second"];

/**
 * @param {Side} side
 * @returns {Side}
 */
export function opposite(side) {
  return side === "first" ? "second" : "first";
}
