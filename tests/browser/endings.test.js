/** Endings: winning one, spoiling one, and exact values on the analysis board. */

import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";
import { api, click, eventually, pieceOn, press, sees } from "./player.js";

const ROOK = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";
const OPPOSITION = "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1";

const address = (ending, position) => `/endings/chess/${ending}?${new URLSearchParams({ position })}`;

/** Plays the best moves, which another guest's hints give, until the exercise is over. */
async function playPerfectly(site, page) {
  const helper = await site.visitor();
  const { pathname, searchParams } = new URL(page.url());
  const start = Object.fromEntries(searchParams);
  for (let progress = []; progress; ) {
    const { line } = await api(helper, "POST", `${pathname}/moves`, { ...start, progress });
    const answered = page.waitForResponse(/moves$/);
    await click(page, line[progress.length].id);
    progress = (await (await answered).json()).next?.progress;
  }
}

for (const [game, title, praise] of [
  ["Chess", "Queen", /^You did it! \w+ wins\. Checkmate\. You took \d moves, and nobody can do it in fewer/],
  ["Othello", "6 empty squares", /^You did it! .* You won by \d+, and nobody can win by more/],
]) {
  siteTest(`a random ending of ${game} is reached from the navigation and won`, async (site) => {
    const page = await site.visitor();
    await page.locator(".masthead").getByRole("link", { name: "Endings" }).click();
    await page.locator(".game-tabs").getByRole("link", { name: game }).click();
    await page.locator(".lessons").getByText(title, { exact: true }).first().click();
    await sees(page, "#task", /to move and win/);
    await playPerfectly(site, page);
    await sees(page, "#judgement p", praise);
    await sees(page, "#streak", /1 of 3$/);
    await press(page, "Next position");
    await page.locator("#hint").waitFor();
  });
}

siteTest("a win is spoilt on a phone, taken back, and then won", async (site) => {
  const page = await site.visitor("/learn", PHONE);
  await page.locator("main").getByRole("link", { name: "Endings" }).click();
  await page.waitForURL(/\/endings\/chess$/);
  await page.goto(address("win-kr-k", ROOK));
  await sees(page, "#task", "White to move and win. Best play takes 2 moves.");
  await click(page, "a1a7");
  await sees(
    page,
    "#judgement p",
    /^Black plays Kg8\. Your move\. With best play you win in \d\. .* quicker\.$/,
  );
  await click(page, "a7h7");
  await sees(page, "#judgement[data-label=mistake] p", /^Rh7 lets the win go: .* would have kept the win\.$/);
  await press(page, "Try again");
  await eventually(() => pieceOn(page, "a7"), "white-rook");
  await press(page, "Start again");
  await click(page, "f6g6");
  await sees(page, "#judgement p", /you win in 1\.$/);
  await click(page, "a1a8");
  await sees(page, "#judgement p", /^You did it!/);
  await sees(page, "#streak", /0 of 3$/);
});

siteTest("a draw is spoilt, and the hints lead to the move that holds it", async (site) => {
  const page = await site.visitor(address("hold-k-kp", OPPOSITION));
  await click(page, "e7d8");
  await sees(page, "#judgement p", /^Kd8 lets the draw go: .* Ke8 would have held the draw\.$/);
  await press(page, "Try again");
  await press(page, "Hint");
  await sees(page, "#judgement p", /Moves that hold the draw: 1 of 3\.$/);
  await click(page, "e7e8");
  await sees(page, "#judgement p", /Hold out for 14 moves more\.$/);
  await page.reload();
  await sees(page, "#task", /^Black to move and draw/);
});

siteTest("the analysis board gives each move's value, and the engine agrees", async (site) => {
  const page = await site.visitor();
  const { id } = await api(page, "POST", "/analyses", { game: "chess", position: OPPOSITION });
  await page.goto(`/r/${id}#analyse`);
  await sees(page, "#tablebase-value", "Draw");
  await sees(page, "#lines strong", "Draw");
  const rows = await page.locator("#tablebase li").allTextContents();
  assert.match(rows.join(", "), /^Ke8 Draw, K[df]8 Loss in \d+, K[df]8 Loss in \d+$/);
  await page.locator("#tablebase li button").last().click();
  await sees(page, "#tablebase-value", /^White wins in \d+$/);
  await sees(page, "#lines strong", await page.locator("#tablebase-value").innerText());
  await page.locator("#tablebase-switch").uncheck();
  await page.locator("#tablebase ol").waitFor({ state: "detached" });
});
