/** @import { DrillCount } from "#api" */

import { say } from "../strings.js";

/**
 * How many drills are waiting, or why none is.
 * @param {DrillCount} count
 */
export function describeDue({ due, next_at }) {
  if (due > 0) return say("drills-due", { count: due });
  if (next_at == null) return say("drills-none");
  const time = new Date(next_at).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return say("drills-later", { time });
}
