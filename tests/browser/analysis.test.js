/** One's own lines and comments, and a review that has to wait. */

import assert from "node:assert/strict";
import { siteTest } from "./harness.js";
import { checkAccess, click, downloaded, eventually, newTab, paste, press, sees } from "./player.js";

const ownMoves = async (page) =>
  (await page.locator("#tree [data-own-line]").allInnerTexts()).map((text) => text.split(/\s/).at(-1));

async function comment(page, text) {
  await press(page, "My comment");
  await page.locator("#comment textarea").fill(text);
  await press(page, "Save");
  await page.locator("#comment").waitFor({ state: "hidden" });
}

siteTest("a second tab copies and edits the position that it shows", async (site) => {
  const page = await site.visitor();
  await paste(page, "1. e4 e5 *");
  for (const move of ["d2d4", "c2c4"]) {
    await page.keyboard.press("Home");
    await click(page, move);
    await sees(page, "#tree [aria-current]", new RegExp(move.slice(2)));
  }
  const tab = await newTab(page);
  await tab.locator("#tree button", { hasText: "c4" }).click();

  // Deleting the first line gives the second another node number on the server.
  await page.locator("#tree button", { hasText: "d4" }).click();
  await page.locator("#cut").click();
  await eventually(() => ownMoves(page), ["c4"]);
  await click(page, "g1f3");
  await eventually(() => ownMoves(page), ["c4", "Nf3"]);

  await press(tab, "Download or continue");
  await eventually(() => tab.locator("#export-position").inputValue(), /^rnbqkbnr\/pppppppp\/8\/8\/2P5\//);
  await press(tab, "Close");
  const [answer] = await Promise.all([tab.waitForResponse(/\/lines$/), click(tab, "c7c5")]);
  assert.deepEqual(
    (await answer.json()).plies.map(({ id }) => id),
    ["c7c5"],
  );
  await page.reload();
  await eventually(() => ownMoves(page), ["c4", "c5", "Nf3"]);
});

siteTest("my own comment is kept beside the game's, downloaded, and removed", async (site) => {
  const page = await site.visitor();
  await paste(page, "1. e4 {Best by test} e5 *");
  await page.keyboard.press("ArrowRight");
  await comment(page, "<b>Mine</b>");
  const comments = (reader) => reader.locator("#tree p").allInnerTexts();
  assert.deepEqual(await comments(page), ["Best by test", "<b>Mine</b>"]);
  await page.reload();
  assert.deepEqual(await comments(page), ["Best by test", "<b>Mine</b>"]);
  assert.deepEqual(await comments(await site.visitor(page.url())), ["Best by test"]);
  await press(page, "Download or continue");
  assert.match(await downloaded(page, "PGN"), /<b>Mine<\/b>/);
  await press(page, "Close");

  await page.locator("#tree button").first().click();
  await press(page, "My comment");
  assert.equal(await page.locator("#comment textarea").inputValue(), "<b>Mine</b>");
  await checkAccess(page, "the comment box");
  await press(page, "Close");
  await comment(page, "");
  await page.reload();
  assert.deepEqual(await comments(page), ["Best by test"]);
});

siteTest("a waiting review shows its place, then its marks as they come", async (site) => {
  const page = await site.visitor();
  await paste(page, "1. f3 e5 2. g4 Qh4# 0-1");
  await press(page, "Review");
  await sees(page, "#mistakes[open] li:last-child", /^2\.\sg4 Blunder: /);

  // A test can't control the real queue's timing, so the finished review is replayed in stages.
  let stage = { place: 3, examined: 0 };
  await page.route("**/review", async (route) => {
    const done = await (await route.fetch()).json();
    const waiting = stage && {
      ...stage,
      queued: true,
      review: null,
      marks: done.review.moves.slice(0, stage.examined),
    };
    await route.fulfill({ json: { ...done, ...waiting } });
  });
  await page.reload();
  await sees(page, "#review-place", "Waiting for review. Place in the queue: 3");
  await checkAccess(page, "a waiting review");
  stage = { place: 1, examined: 3 };
  await sees(page, "#review-place", "Reviewing the game");
  await page.locator("#tree [data-label=blunder]", { hasText: "g4??" }).click();
  await sees(page, "#remark p", /^Blunder: /);
  stage = null;
  await page.locator("#review .graph").waitFor();
  await sees(page, "#tree button:focus", /g4\?\?/);
});

siteTest("redrawing keeps the focus, a selection and the scroll position", async (site) => {
  const page = await site.visitor("/about");
  const kept = await page.evaluate(async () => {
    const { h, render } = await import(new URL("render.js", document.querySelector("script").src));
    const root = document.body.appendChild(document.createElement("div"));
    const row = (key) => h("p", { key }, h("input", { id: key, defaultValue: "typed text" }));
    const draw = (keys) =>
      render(root, h("div", { style: { height: "50px", overflow: "auto" } }, [...keys].map(row)));
    draw("abcdef");
    const [list, input] = [root.firstChild, root.querySelector("#e")];
    input.focus();
    input.setSelectionRange(2, 5);
    list.scrollTop = 40;
    list.style.overflowAnchor = "none";
    draw("eabgcd");
    return [document.activeElement.id, input.selectionStart, input.selectionEnd, list.scrollTop];
  });
  assert.deepEqual(kept, ["e", 2, 5, 40]);
});
