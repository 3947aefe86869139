import { h } from "../render.js";
import { say } from "../strings.js";

/**
 * A link to a motif's explanation. It opens in another tab, so that the reader keeps their place.
 * @param {string} game
 * @param {string} motif
 * @param {string} term What a person calls it.
 */
export function termLink(game, motif, term) {
  const href = `/terms/${encodeURIComponent(game)}#term-${motif}`;
  return h("a", { class: "term-link", href, target: "_blank", title: say("term-link", { term }) }, term);
}
