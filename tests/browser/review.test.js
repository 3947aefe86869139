/** What a review teaches: its story, its diagrams and terms, and trying a mistake again. */

import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";
import { api, checkAccess, click, downloaded, eventually, paste, pieceOn, press, sees } from "./player.js";

const BACK_RANK = '[WhiteElo "900"] [FEN "1r4k1/R4ppp/8/8/8/8/5PPP/6K1 w - - 0 1"] 1. Ra6 Rb1# 0-1';

const drawn = (page, meaning) =>
  page.locator(meaning ? `.diagram [data-meaning=${meaning}]` : ".diagram g").count();

/** Reviews the game as its first player, and gives the review. */
async function review(page) {
  await paste(page, BACK_RANK);
  await press(page, "Review");
  await page.locator("#pupil").selectOption("first");
  await page.locator("#to-drills").waitFor();
  return (await api(page, "GET", `/games/${page.url().split("/").at(-1)}/review`)).review;
}

siteTest("a review opens with its story, and any reader tries its mistake again with hints", async (site) => {
  const owner = await site.visitor();
  const { story } = await review(owner);
  const page = await site.visitor(owner.url(), PHONE);
  await sees(page, "#story", story.join(" "));
  await checkAccess(page, "the story");
  await page.getByLabel("Engine").check();
  await page.getByRole("button", { name: /^Try again: 1\.\sRa6$/ }).click();
  await sees(page, "#task", /Ra6 was played here/);
  await page.keyboard.press("]");
  assert.equal(await pieceOn(page, "a7"), "white-rook");
  assert.doesNotMatch(await page.locator(".game-panel, .sheet").allInnerTexts().then(String), /Rb1|g3/);
  assert.equal(await page.locator(".shapes *, .diagram *").count(), 0);

  await click(page, "a7a5");
  await sees(page, "#judgement p", /mate/);
  assert.ok((await drawn(page, "threat")) > 0 && (await drawn(page, "better")) === 0);
  await eventually(() => pieceOn(page, "b1"), "black-rook");
  await checkAccess(page, "a refuted attempt");
  await press(page, "Try again");
  await press(page, "Hint");
  await sees(page, "#judgement p", /^Hint 1 of 3: /);
  assert.equal(await drawn(page), 0);
  await press(page, "Next hint");
  await sees(page, "#judgement p", /^Hint 2 of 3: The piece to move/);
  assert.equal(await drawn(page, "better"), 1);
  await press(page, "Next hint");
  await sees(page, "#judgement p", /^Hint: /);
  await page
    .locator("#typed")
    .fill((await page.locator("#judgement p").first().innerText()).split(/[ .]/)[1]);
  await page.keyboard.press("Enter");
  await sees(page, "#judgement p", /^Yes: /);
  await page.keyboard.press("Enter");
  await page.locator("#moments [data-retry]:focus").waitFor();
  assert.equal(await page.locator("#tree [data-own-line]").count(), 0);
});

siteTest("a reason is drawn, worded for its reader, linked to its terms and downloaded", async (site) => {
  const page = await site.visitor("/", PHONE);
  const [{ reason, short_reason, motifs }] = (await review(page)).moves;
  await press(page, "Next mistake");
  assert.ok((await page.locator("#remark").innerText()).includes(short_reason));
  await page.locator("#short").uncheck();
  assert.ok((await page.locator("#remark").innerText()).includes(reason));
  assert.ok((await drawn(page, "threat")) > 0 && (await drawn(page, "better")) > 0);
  await sees(page, "#announcements p:last-child", /Threat: .*b8 to b1.*Better move: /);

  const [terms] = await Promise.all([
    page.context().waitForEvent("page"),
    page.locator("#remark a").first().click(),
  ]);
  await terms.locator(`#term-${motifs[0]}:target`).waitFor();
  await checkAccess(terms, "the terms");
  await terms.close();
  await press(page, "Download or continue");
  assert.ok((await downloaded(page, "PGN")).replaceAll("\n", " ").includes(reason));
  await page.getByLabel("With the review").uncheck();
  assert.doesNotMatch(await downloaded(page, "PGN"), /Blunder/);
  await press(page, "Close");

  for (const language of ["ru", "ja", "en"]) {
    await page.context().addCookies([{ name: "plywood-language", value: language, url: site.url }]);
    await page.reload();
    await page.locator("#remark").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of ["ply-board", "#steps", "#review-steps", "#remark"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `${part} in ${language}`);
    }
  }
  await press(page, "Show the line");
  await eventually(() => pieceOn(page, "b1"), "black-rook");
  assert.equal(await drawn(page), 0);
});
