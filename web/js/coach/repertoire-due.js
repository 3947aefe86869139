/** @import { Repertoire } from "#api" */

import { h } from "../render.js";
import { say } from "../strings.js";
import { drillsAddress } from "./repertoire-client.js";

/**
 * A link to the drills of each repertoire that has some due.
 * @param {Repertoire[]} repertoires
 */
export function dueRepertoiresView(repertoires) {
  const links = repertoires
    .filter(({ drills }) => drills.due > 0)
    .map((it) =>
      h(
        "li",
        {},
        h("a", { href: drillsAddress(it) }, say("repertoire-due", { title: it.title, count: it.drills.due })),
      ),
    );
  return links.length > 0 && h("ul", { class: "due-repertoires" }, links);
}
