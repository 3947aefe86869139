/** Two players and a watcher: clocks, offers and endings. */

import assert from "node:assert/strict";
import { siteTest } from "./harness.js";
import { eventually, moveList, pair, play, press, resign, sees, table } from "./player.js";

siteTest("a take-back needs consent, names its move, and restores the clocks", async (site) => {
  const [white, black] = await pair(site, { clock: "5+3" });
  const watcher = await site.visitor(white.url());
  await play([white, black], "d2d4 d7d5 c1h6");
  await press(white, "Take back");
  await sees(watcher, ".offer", "White asks to take back Bh6.");
  assert.equal(await watcher.locator(".offer button").count(), 0);
  await eventually(() => white.locator(".offer button").allInnerTexts(), ["Withdraw"]);

  await play([black], "g7h6");
  await sees(white, "#reason", /request has lapsed/);
  await press(white, "Take back");
  await press(black, "Accept");
  await eventually(() => moveList(watcher), ["d4", "d5"]);
  await sees(watcher, "[data-side=second] .clock", "5:00");

  await press(white, "Give 15 more seconds");
  await sees(watcher, "[data-side=second] .clock", "5:15");
  await sees(black, "#reason", "Black was given more time.");
});

siteTest("a draw is declined, then agreed, and the rematch swaps colours", async (site) => {
  const [black, white] = await pair(site, { game: "othello" });
  const watcher = await site.visitor(black.url());
  await play([black, white], "f5 d6");
  for (const answer of ["Decline", "Accept"]) {
    await press(black, "Offer draw");
    await press(black, "Offer a draw");
    await press(white, answer);
    await sees(black, "#reason", answer === "Decline" ? "The draw was declined." : "Both players agreed");
  }
  await sees(watcher, "#status", "Draw");

  const firstGame = black.url();
  await press(white, "Rematch");
  await press(black, "Accept");
  for (const page of [black, white]) await page.waitForURL((url) => url.href !== firstGame);
  await sees(white, "#status", "Your turn");
  await watcher.getByRole("link", { name: "See the rematch" }).click();
  await play([white, black], "d3 c5");
  await eventually(() => moveList(watcher), ["d3", "c5"]);
});

siteTest("abort until both have moved, and resign after", async (site) => {
  const [white, black] = await pair(site);
  await play([white], "e2e4");
  await press(black, "Abort");
  await sees(white, "#status", "No result");

  const [x, o] = await pair(site, { game: "tictactoe" });
  await play([x, o], "b2 a1");
  assert.ok(await o.locator("[data-action=abort]").isHidden());
  await press(o, "Resign");
  await press(o, "Keep playing");
  assert.equal((await table(o)).outcome, null);
  await resign(o);
  await sees(x, "#status", "X wins");
});

siteTest("the server flags by itself, and says why a flag fall is a draw", async (site) => {
  const [white, black] = await pair(site, { clock: "4s+0", position: "7k/7r/8/8/8/8/8/KB6 b - - 0 1" });
  const watcher = await site.visitor(white.url());
  await play([black, white], "h7h6 b1c2");
  await Promise.all([white.close(), black.close()]);
  await sees(watcher, "[data-side=second] .clock[data-low]", /^0:0\d\.\d$/);
  await sees(watcher, "#status", "Draw");
  await sees(watcher, "#reason", /could never checkmate/);
  await sees(watcher, "[data-side=second] .clock", "0:00.0");
});

siteTest("a timed game that the opponent left can be claimed", async (site) => {
  const [white, black] = await pair(site, { clock: "3+0" });
  await play([white, black], "e2e4 e7e5 g1f3");
  await black.close();
  await sees(white, "#reason", /You can claim the game in 0:\d\d/);
  await sees(white, ".offer p", "Your opponent has left.", 90_000);
  await press(white, "Claim the win");
  await sees(white, "#status", "White wins");
});
