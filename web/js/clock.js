/** @import { Side, Table } from "#api" */

const TENTHS_BELOW_MS = 10_000;
/** Time is low in the last eighth of it, but never with more than this left. */
const LOW_AT_MOST_MS = 60_000;

/**
 * A length of time as a clock shows it.
 * @param {number} milliseconds
 * @param {{tenths?: boolean}} [style] Whether to show tenths in the last ten seconds.
 */
export function formatClock(milliseconds, { tenths = false } = {}) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} count */
  const twoDigits = (count) => String(count).padStart(2, "0");
  const head = hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes;
  const tail = tenths && milliseconds < TENTHS_BELOW_MS ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${head}:${twoDigits(seconds % 60)}${tail}`;
}

/**
 * What a side's clock shows now, in a timed game. Only the server decides when time is up.
 * @param {{table: Pick<Table, "clock">, receivedAt: number}} reading The table, and when it came.
 * @param {Side} side
 * @param {number} [now]
 */
export function timeLeft({ table, receivedAt }, side, now = performance.now()) {
  if (!table.clock) return null;
  const elapsed = table.clock.running === side ? now - receivedAt : 0;
  const left = Math.max(0, table.clock.remaining_ms[side] - elapsed);
  const lowBelow = Math.min(LOW_AT_MOST_MS, Math.max(TENTHS_BELOW_MS, table.clock.base_ms / 8));
  return { left, isLow: left < lowBelow };
}
