/** @import { DrillCount } from "#api" */

import { errorMessage } from "../feedback.js";
import { identity } from "../identity.js";
import { say } from "../strings.js";

/** A review that finishes can add drills at any time. */
const POLL_MS = 10_000;
/** This device's clock may be ahead of the server's, which would otherwise be asked without a pause. */
const SHORTEST_WAIT_MS = 1000;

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

/**
 * How long to wait before asking again which drills are due.
 * @param {DrillCount} count
 */
export function untilRecount({ next_at }) {
  return Math.max(SHORTEST_WAIT_MS, Math.min(POLL_MS, (next_at ?? Number.POSITIVE_INFINITY) - Date.now()));
}

/**
 * Calls `refresh` again and again while the page is shown, and at once when it is shown again.
 * @param {() => Promise<number>} refresh Gives the milliseconds until its next call.
 * @returns {() => Promise<void>} Calls it now. Only such a call reports a failure.
 */
export function keepFresh(refresh) {
  let timer = 0;
  /** @param {number} milliseconds */
  function wait(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(poll, milliseconds);
  }
  async function now() {
    wait(POLL_MS);
    wait(await refresh());
  }
  function poll() {
    if (!document.hidden && !identity.isOutdated) now().catch(errorMessage);
  }
  document.addEventListener("visibilitychange", poll);
  return now;
}
