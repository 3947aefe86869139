/** Building, drilling and exporting a repertoire. */

import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";
import { api, checkAccess, click, downloaded, eventually, paste, press, sees } from "./player.js";

const WHITE = "/repertoires/chess/first";

const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replaceAll("\u00a0", " "));

/** Plays moves on the repertoire's board, and waits until its line has each. */
async function enter(page, moves) {
  for (const id of moves.split(" ")) {
    await click(page, id);
    await eventually(() => page.url().endsWith(id), true);
  }
}

siteTest("a repertoire is built on the board, drilled and exported", async (site) => {
  const page = await site.visitor("/");
  await page.getByRole("link", { name: "Openings" }).click();
  await sees(page, "#size", /^Nothing here yet/);
  await enter(page, "e2e4 e7e5 g1f3");
  await press(page, "Add to my repertoire");
  await sees(page, "#size", "Moves: 3. Positions to learn: 2.");
  await page.locator("#annotate").click();
  await page.locator("#comment textarea").fill("Attacks <e5>");
  await press(page, "Save");
  await sees(page, ".repertoire-comment", "Attacks <e5>");

  await page.locator("#gaps button", { hasText: /1\. e4 c5$/ }).click();
  await sees(page, "#prompt", /^Play your answer/);
  await enter(page, "c2c3");
  await sees(page, "#size", "Moves: 5. Positions to learn: 3.");
  assert.equal(await page.locator("#gaps button", { hasText: /1\. e4 c5$/ }).count(), 0);
  await page.locator("[data-step=start]").click();
  await eventually(() => texts(page, "#next-moves strong"), ["1. e4"]);
  await page.locator("#explorer-switch").check();
  await page.locator("#explored[aria-busy=false]").getByRole("button", { name: "d4", exact: true }).click();
  await press(page, "Add to my repertoire");
  await page.locator("#drilled").click();
  await eventually(async () => (await api(page, "GET", `${WHITE}/lines`)).moves[1].drilled, false);
  await checkAccess(page, "the repertoire");

  await page.getByRole("link", { name: "Drill (3)" }).click();
  await click(page, "d2d4");
  await sees(page, "#judgement", /^You keep d4 too/);
  await press(page, "Try again");
  await click(page, "e2e4");
  await sees(page, "#line", "1. e4 e5");
  await click(page, "f1c4");
  await sees(page, "#judgement", /^Bc4 is not your move here. Your repertoire has Nf3./);
  await checkAccess(page, "a wrong answer");
  await press(page, "Try again");
  await page.locator("#advance").uncheck();
  await click(page, "g1f3");
  await sees(page, ".repertoire-comment", "Attacks <e5>");
  await press(page, "Next drill");
  await sees(page, "#line", "1. e4 c5");
  await page.locator("#advance").check();
  await click(page, "c2c3");
  await sees(page, "#due", /^All done for now/);
  await page.getByRole("link", { name: "Practise all" }).click();
  await sees(page, "#due", "Positions left: 3");

  await page.getByRole("link", { name: "My repertoire" }).click();
  await page.locator("#open-menu").click();
  const file = (await downloaded(page, "Download PGN")).replace(/\s+/g, " ");
  const expected = "1. e4 ( 1. d4 { [%drill off] } ) 1... e5 ( 1... c5 2. c3 ) 2. Nf3 { Attacks <e5> } *";
  assert.ok(file.includes(expected), file);
});

siteTest("on a phone, a file is imported, limited in depth and cut", async (site) => {
  const page = await site.visitor("/repertoire/othello?side=second", PHONE);
  await page.locator("#open-menu").click();
  await page.locator("#import-repertoire textarea").fill("nonsense");
  await press(page, "Import");
  await page.locator("#import-repertoire .problem:not(:empty)").waitFor();
  const buffer = Buffer.from("f5d6c3d3c4f4\nc4e3f6e6f5c5\n");
  await page.locator("#import-file").setInputFiles({ name: "tiger.txt", mimeType: "text/plain", buffer });
  await press(page, "Import");
  await sees(page, "#import-report", "Games or chapters read: 2. New moves: 6.");
  await checkAccess(page, "the menu");
  await page.locator("#depth").selectOption("2");
  await sees(page, "#size", "Moves: 6. Positions to learn: 2.");
  await page.keyboard.press("Escape");
  await enter(page, "d3 c5");
  await eventually(() => texts(page, "#next-moves strong"), ["3. f6"]);
  await page.reload();
  await page.locator("#cut:not([aria-disabled])").click();
  await page.locator("#confirm-yes").click();
  await sees(page, "#size", "Moves: 1. Positions to learn: 0.");
});

siteTest("the analysis board adds a line, and the review and Progress tell of openings", async (site) => {
  const page = await site.visitor("/");
  await api(page, "POST", `${WHITE}/lines`, { moves: ["e4", "e5", "Nf3"] });
  await paste(page, '[White "Ann"] [Black "Bob"] 1. e4 e5 2. Bc4 Nf6 0-1');
  await page.locator("#ask-review").click();
  await page.locator("#pupil").selectOption("first");
  await sees(page, ".departure p", "You left your repertoire with 2. Bc4. It has Nf3.");
  await press(page, "Show it");
  await sees(page, "#tree [aria-current]", /Bc4/);
  await page.locator("#repertoire-switch").check();
  await page.locator("[data-add=first]:not([aria-disabled])").click();
  await sees(page, "[data-add=first]", "✓ Added");
  await page.locator("[data-step=back]").click();
  await eventually(() => texts(page, "#repertoires .repertoire-move"), ["Nf3", "Bc4"]);
  await checkAccess(page, "the analysis board");

  await page.goto("/coach");
  await sees(page, "#openings tbody tr", /^Bishop's Opening\s+1\s+\+0 =0 −1\s+0%/);
  await checkAccess(page, "Progress");
  await page.getByRole("link", { name: "Repertoire, Chess as White: 2 due" }).click();
  await sees(page, "#due", "Positions left: 2");
});
