/** The table says what is happening, and why something can't be done. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { siteTest } from "./harness.js";
import {
  api,
  click,
  drag,
  eventually,
  moveList,
  newTab,
  pair,
  play,
  press,
  resign,
  says,
  sees,
  sitDown,
  table,
} from "./player.js";

siteTest("a pass is shown and spoken to both players, in their language", async (site) => {
  const [black, white] = await pair(site, { game: "othello" });
  const watcher = await site.visitor(black.url(), { locale: "ru" });
  await play([black, white], "d3 c3 b3 b2 f5 a3 a1 c1");
  await sees(black, "#reason", "You had no move, and passed.");
  await sees(white, "#reason", "Black had no move, and passed.");
  for (const page of [black, white]) await sees(page, "#announcements", /Black: pass, having no move/);
  await eventually(async () => (await moveList(watcher)).at(-1), "пас");
});

siteTest("a foul, an illegal move and a greyed button each give their reason", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "renju" });
  await play([page], "g8 a1 i8 a3 h7 a5 h9 a7");
  await click(page, "h8");
  await sees(page, ".toast", /h8.*three/i);

  await sitDown(page, { game: "chess", position: "4r2k/8/8/8/8/8/1P1BN3/4K3 w - - 0 1" });
  await click(page, "e2g3");
  await sees(page, ".toast", /the king would be in check/);
  // Read as a bishop's move, this one would be legal.
  await drag(page, "b2", "c3");
  await sees(page, ".toast", /b2c3 is not legal/);
  assert.deepEqual((await table(page)).moves, []);

  await sitDown(page, { game: "chess", position: "4k3/8/8/8/8/8/8/4K2R w - - 0 1" });
  await drag(page, "e1", "h1");
  await sees(page, ".toast", /e1h1.*right to castle/);

  const [white] = await pair(site);
  await white.locator("[data-action=takeback][aria-disabled]").click({ force: true });
  await sees(white, ".toast", "There is no move to take back.");
  assert.deepEqual((await table(white)).offers, []);
});

siteTest("it is not my turn while I look back or the game is paused", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess", second: "computer:1", clock: "30+0" });
  await click(page, "e2e4");
  await eventually(async () => (await moveList(page)).length, 2);
  await sees(page, "#status", "Your turn");
  await press(page, "Previous move");
  await sees(page, ".status", /^An earlier position\sNow: White to move\./);
  await press(page, "Latest position");
  await press(page, "Pause");
  await sees(page, "#status", "Paused");
});

siteTest("at one screen, Resign says who resigns", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess", names: { first: "Ann", second: "Bo" } });
  await play([page], "e2e4 e7e5 g1f3");
  await press(page, "Resign");
  await says(page, "#confirm-question", "Resign for Bo?");
  await page.locator("#confirm-yes").click();
  await sees(page, "#status", /Ann/);
});

siteTest("clocks stand still while the server is away", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess", clock: "30+0" });
  await play([page], "e2e4 e7e5");
  await site.kill();
  await page.locator("#reconnecting").waitFor();
  const read = () => page.locator("[data-side=first] .clock").innerText();
  const stopped = await read();
  await sleep(2100);
  assert.deepEqual([await read(), await page.locator("[data-running]").count()], [stopped, 0]);
  await site.start();
  await page.locator(".clock[data-running]").waitFor();
});

siteTest("aborting a game between computers is confirmed", async (site) => {
  const page = await sitDown(await site.visitor(), {
    game: "chess",
    first: "computer:1",
    second: "computer:1",
  });
  await press(page, "Abort");
  await press(page, "Keep playing");
  assert.equal((await table(page)).outcome, null);
  await page.locator("[data-action=abort]").click();
  await page.locator("#confirm-yes").click();
  await sees(page, "#status", "No result");
});

siteTest("the code at a table leads a watcher to the game", async (site) => {
  const [white] = await pair(site);
  const watcher = await site.visitor();
  await watcher.getByLabel("Got a code?").fill(await white.locator("#watch-code strong").innerText());
  await press(watcher, "Go");
  await watcher.waitForURL(white.url());
});

siteTest("an erased game says so, and offers no rematch", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "tictactoe" });
  await play([page], "b2 a1");
  await resign(page);
  await page.locator("[data-action=rematch]").waitFor();
  await api(await newTab(page, "/about"), "DELETE", "/games");
  await sees(page, "#status", "This game has been deleted.");
  assert.deepEqual(await page.locator(".control").allInnerTexts(), ["New game"]);
  assert.equal(await page.locator("#reconnecting").count(), 0);
});

siteTest("the board keeps its side and its move on a reload", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess" });
  await play([page], "e2e4 e7e5");
  await press(page, "Previous move");
  await press(page, "Flip the board");
  await page.reload();
  await sees(page, "#moves [aria-current]", "e4");
  assert.equal(await page.locator(".stage .cell").first().getAttribute("data-square"), "h1");
});
