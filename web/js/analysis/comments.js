/** The commands that annotators' programs leave in comments, such as `[%cal Ge2e4]`. */

/** @import { Geometry } from "../board/geometry.js" */
/** @import { Shape } from "../board/shapes.js" */

/** @type {Record<string, string>} */
const COLOURS = { G: "green", R: "red", B: "blue", Y: "yellow" };

/** @param {string} [comment] */
export function withoutCommands(comment = "") {
  return comment.replace(/\[%\w+ [^[\]]*\]/g, "").trim();
}

/**
 * The arrows and circles that a comment asks for.
 * @param {string | undefined} comment
 * @param {Geometry} geometry
 * @returns {Shape[]}
 */
export function shapesIn(comment = "", geometry) {
  const lists = (comment.match(/\[%c[as]l [^[\]]*\]/g) ?? []).join();
  return [...lists.matchAll(/([GRBY])([a-z])(\d+)(?:([a-z])(\d+))?/g)].flatMap(([, colour, ...labels]) => {
    const from = geometry.named(labels[0], labels[1]);
    const to = labels[2] ? geometry.named(labels[2], labels[3]) : from;
    return from === null || to === null ? [] : [{ from, to, colour: COLOURS[colour] }];
  });
}
