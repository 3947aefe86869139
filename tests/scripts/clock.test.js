import assert from "node:assert/strict";
import { test } from "node:test";
import { formatClock, timeLeft } from "../../web/js/clock.js";

test("a clock rounds down, and shows tenths only in the last ten seconds", () => {
  for (const [milliseconds, plain, withTenths] of [
    [0, "0:00", "0:00.0"],
    [9_999, "0:09", "0:09.9"],
    [10_000, "0:10", "0:10"],
    [59_999, "0:59", "0:59"],
    [3_599_999, "59:59", "59:59"],
    [3_665_000, "1:01:05", "1:01:05"],
  ]) {
    assert.deepEqual(
      [formatClock(milliseconds), formatClock(milliseconds, { tenths: true })],
      [plain, withTenths],
    );
  }
});

function reading(base_ms, remaining) {
  const clock = { base_ms, running: "first", remaining_ms: { first: remaining, second: remaining } };
  return { table: { clock }, receivedAt: 1000 };
}

test("only the running clock counts down, and it stops at zero", () => {
  assert.equal(timeLeft(reading(60_000, 30_000), "first", 3000).left, 28_000);
  assert.equal(timeLeft(reading(60_000, 30_000), "second", 3000).left, 30_000);
  assert.equal(timeLeft(reading(60_000, 30_000), "first", 99_000).left, 0);
  assert.equal(timeLeft({ table: { clock: null }, receivedAt: 0 }, "first", 0), null);
});

test("a clock stands still from the moment that the connection is lost", () => {
  assert.equal(timeLeft({ ...reading(60_000, 30_000), offlineAt: 3000 }, "first", 9000).left, 28_000);
});

test("time is low in its last eighth, but from ten seconds at least and a minute at most", () => {
  for (const [base, threshold] of [
    [60_000, 10_000],
    [240_000, 30_000],
    [1_800_000, 60_000],
  ]) {
    const isLow = (remaining) => timeLeft(reading(base, remaining), "second", 0).isLow;
    assert.deepEqual([isLow(threshold), isLow(threshold - 1)], [false, true]);
  }
});
