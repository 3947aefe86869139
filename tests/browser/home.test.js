/** The home page: what waits for the visitor, and the dialog that makes a game. */

import assert from "node:assert/strict";
import { siteTest } from "./harness.js";
import { api, checkAccess, eventually, pair, play, press, sees, tablePath } from "./player.js";

siteTest("a waiting turn or offer shows whatever the filter", async (site) => {
  const [white, black] = await pair(site);
  await play([white], "e2e4");
  const path = tablePath(white);
  const send = async (page, action) => {
    const { version } = await api(page, "GET", path);
    await api(page, "POST", `${path}/actions`, { ...action, version });
  };
  await black.goto("/?game=othello");
  await sees(black, "#waiting strong", "Your turn");
  await eventually(() => black.title(), /^\(1\) Your turn/);
  await checkAccess(black, "a waiting game");

  await send(black, { action: "move", move: "e5" });
  await black.locator("#waiting").waitFor({ state: "detached" });
  await send(white, { action: "resign" });
  await send(white, { action: "rematch" });
  await sees(black, "#waiting strong", /rematch/);
  await eventually(() => black.title(), /^\(1\) Waiting for you/);
});

siteTest("a link that is cut off or holds a wrong position starts no standard game", async (site) => {
  const page = await site.visitor("/#chess/%E0%A4%A");
  await sees(page, "#new-game .problem", /cut off/);
  await press(page, "Play");
  await sees(page, "#new-game .problem", /FEN/);
  await page.keyboard.press("Escape");
  await sees(page, "#my-games .placeholder", /will be kept here/);

  await page.goto(`/#chess/${encodeURIComponent("8/8/8/8/8/8/8/K7 w - - 0 1")}`);
  await press(page, "Play");
  await sees(page, "#new-game .problem", /king/);
  assert.deepEqual((await api(page, "GET", "/games")).tables, []);

  await page.goto(`/#chess/${encodeURIComponent("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR")}`);
  await sees(page, "#new-game .problem", /cut off.*w - - 0 1/);
});

siteTest("an empty clock of one's own is refused", async (site) => {
  const page = await site.visitor("/#chess");
  await page.locator("[name=clock]").selectOption("other");
  await page.locator("[name=other-clock]").fill(" ");
  await press(page, "Play");
  await sees(page, "#new-game .problem", /^Type a clock/);
  await page.locator("[name=other-clock]").fill("０５＋３");
  await press(page, "Play");
  await sees(page, ".clock", "5:00");
  await page.goBack();
  await page.locator("#my-games .card").waitFor();
  assert.ok(await page.locator("#new-game").isHidden());
});

siteTest("the new-game dialog keeps its choices after Rules and Back, and a reload", async (site) => {
  const page = await site.visitor("/#gomoku");
  await page.getByLabel("Invite a friend").check();
  await page.locator("[name=clock]").selectOption("3+2");
  await page.getByLabel("Your name").fill("Ann");
  const choices = () => page.locator("#new-game[open] form").evaluate((form) => [...new FormData(form)]);
  const before = await choices();
  await page.getByRole("link", { name: "Rules" }).click();
  await page.waitForURL(/rules/);
  await page.goBack();
  assert.deepEqual(await choices(), before);
  await page.reload();
  assert.deepEqual(await choices(), before);
  await page.getByLabel("Your name").fill("Still typing");
  await page.reload();
  assert.equal(await page.getByLabel("Your name").inputValue(), "Still typing");
});
