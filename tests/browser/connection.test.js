/** Lines that drop, go silent or double. */

import assert from "node:assert/strict";
import { siteTest } from "./harness.js";
import { click, eventually, moveList, pair, pieceOn, play, press, sees, table, tapLine } from "./player.js";

siteTest(
  "a silent line is shown, and the page catches up although the ply count is unchanged",
  async (site) => {
    const [white, black] = await pair(site);
    const watcher = await site.visitor(white.url());
    const line = await tapLine(watcher);
    await play([white], "e2e4");
    await eventually(() => moveList(watcher), ["e4"]);

    line.isDeaf = true;
    await press(white, "Take back");
    await press(black, "Accept");
    await eventually(() => moveList(white), []);
    await play([white], "d2d4");
    await sees(watcher, "#reconnecting:visible", "Reconnecting…");
    line.isDeaf = false;
    await eventually(() => moveList(watcher), ["d4"]);
    await eventually(() => pieceOn(watcher, "e2"), "white-pawn");
    assert.ok(await watcher.locator("#reconnecting").isHidden());
  },
);

siteTest("an action that was lost is sent again, and one whose answer was lost acts once", async (site) => {
  const [white, black] = await pair(site, { clock: "5+0" });
  const line = await tapLine(white);
  await play([white, black], "e2e4 e7e5");

  line.isMute = true;
  await click(white, "g1f3");
  await white.locator("#reconnecting").waitFor();
  line.isMute = false;
  await eventually(() => moveList(black), ["e4", "e5", "Nf3"]);
  await play([black], "b8c6");
  await sees(white, "#status", "Your turn");

  const before = await table(black);
  line.isDeaf = true;
  await press(white, "Give 15 more seconds");
  await white.locator("#reconnecting").waitFor();
  line.isDeaf = false;
  await white.locator("#reconnecting").waitFor({ state: "hidden" });
  await play([white], "f1b5");
  assert.equal((await table(black)).version, before.version + 2);
});

siteTest("one seat in two tabs, and a tab that slept", async (site) => {
  const [white, black] = await pair(site);
  const otherTab = await white.context().newPage();
  await otherTab.goto(white.url());
  await play([white, black, otherTab, black], "e2e4 e7e5 g1f3 b8c6");

  const debugging = await white.context().newCDPSession(white);
  await debugging.send("Page.setWebLifecycleState", { state: "frozen" });
  await play([otherTab, black], "f1b5 a7a6");
  await otherTab.close();
  await debugging.send("Page.setWebLifecycleState", { state: "active" });
  await eventually(() => moveList(white), ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"]);
  await sees(black, "[data-side=first] .seat-note", "");
});

siteTest("a restart keeps the seats and a pending offer", async (site) => {
  const [white, black] = await pair(site, { clock: "5+0" });
  await play([white, black], "e2e4 e7e5");
  await press(black, "Take back");
  await white.locator(".offer").waitFor();
  await site.kill();
  await site.start();
  await white.reload();
  await press(white, "Accept");
  await eventually(() => moveList(black), ["e4"]);
});
