/** Every control can be reached in the list of endings, in one of them, and among the exact values. */

import { click } from "./player.js";
import { reachTest } from "./reach.js";

const POSITION = new URLSearchParams({ position: "8/8/8/3k4/8/8/8/R3K3 w - - 0 1" });

reachTest("endings and exact values", async ({ site, options, check, act }) => {
  const page = await site.visitor("/endings/chess", options);
  await check(page, "the list of endings");
  await page.goto(`/endings/chess/win-kr-k?${POSITION}`);
  await page.locator("#hint").waitFor();
  await check(page, "a new position");
  await act(page, "#hint");
  await page.locator("#judgement[data-filled]").waitFor();
  await check(page, "a hint");
  await click(page, "a1a5");
  await page.locator("#restart").waitFor();
  await check(page, "a move that keeps the win");
  await act(page, "#give-up");
  await page.locator("#analyse").waitFor();
  await check(page, "the solution");
  await act(page, "#analyse");
  await page.locator("#tablebase li").first().waitFor();
  await check(page, "exact values");
  await page.goto(`/endings/chess/win-kq-k?${POSITION}`);
  await page.locator("#next").waitFor();
  await check(page, "a position of another ending");
});
