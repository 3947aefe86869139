/** Every control can be reached where a repertoire is built and drilled. */

import { api, click, paste } from "./player.js";
import { reachTest } from "./reach.js";

const STUDY = `1. e4 {Best by test} (1. d4?) e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 *

[FEN "4k3/8/4K3/4P3/8/8/8/8 w - - 0 1"] 1. Kd6 *

[Event "Bad"] 1. e5 *`;

reachTest("a repertoire", async ({ site, options, check, act }) => {
  const page = await site.visitor("/repertoire/chess", options);
  // The page is hidden, and so takes no keys, until its board has been drawn.
  await page.locator("#open-menu").waitFor();
  await act(page, "#open-menu");
  await page.locator("#import-repertoire textarea").fill(STUDY);
  await act(page, "#import-repertoire .primary");
  await page.locator("#import-report li").waitFor();
  await check(page, "the menu");
  await page.keyboard.press("Escape");
  await act(page, "#starts summary");
  await page.locator("#explorer-switch").check();
  await page.locator("#explored tbody").waitFor();
  await check(page, "the start");
  await act(page, "#next-moves button");
  await page.locator("#drilled").waitFor();
  await check(page, "a move");
  await act(page, "#annotate");
  await check(page, "a comment");
  await page.keyboard.press("Escape");
  await click(page, "h7h5");
  await page.locator("#add-line").waitFor();
  await check(page, "a line that is not saved");
  await act(page, "#add-line");
  await page.locator("#drilled").waitFor();
  await check(page, "a line that has been added");

  await page.goto("/repertoire/chess/drills");
  await click(page, "a2a3");
  await page.locator("#retry").waitFor();
  await check(page, "a wrong answer");
  await act(page, "#give-up");
  await page.locator("#next").waitFor();
  await check(page, "a finished drill");

  await page.goto("/");
  await paste(page, '[White "Ann"] [Black "Bob"] 1. e4 c5 2. Nf3 0-1');
  await api(page, "POST", `/games/${page.url().split("/").at(-1)}/review`, { pupil: "first" });
  await page.reload();
  await act(page, "#open-summary");
  await page.locator("#repertoire-switch").check();
  await page.locator(".repertoire-move").first().waitFor();
  await check(page, "the analysis board");
  await page.goto("/coach");
  await page.locator("#openings table").waitFor();
  await check(page, "the results by opening");
  await page.goto("/repertoire/renju?side=second");
  await page.locator("#gaps button").first().waitFor();
  await check(page, "a game with variants");
});
