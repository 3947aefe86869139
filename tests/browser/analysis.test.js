/** One's own lines and comments, and a review that has to wait. */

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { PHONE, siteTest } from "./harness.js";
import {
  api,
  checkAccess,
  click,
  downloaded,
  eventually,
  newTab,
  pair,
  paste,
  pieceOn,
  play,
  press,
  sees,
  sitDown,
  table,
} from "./player.js";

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
  await sees(page, "#moments li:last-child", /^2\.\sg4 Blunder/);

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

siteTest("a comment from another tab is shown before it is replaced, and drafts are kept", async (site) => {
  const page = await site.visitor();
  await paste(page, "1. e4 e5 *");
  const tab = await newTab(page);
  for (const reader of [page, tab]) await reader.locator("#tree button").first().click();
  await comment(page, "From the first tab");

  await press(tab, "My comment");
  await tab.locator("#comment textarea").fill("From the second tab");
  await press(tab, "Close");
  await press(tab, "Next move");
  await press(tab, "My comment");
  assert.equal(await tab.locator("#comment textarea").inputValue(), "");
  await press(tab, "Close");
  await press(tab, "Previous move");
  await press(tab, "My comment");
  await press(tab, "Save");
  await sees(tab, "#other-comment blockquote", "From the first tab");
  assert.equal(await tab.locator("#comment textarea").inputValue(), "From the second tab");
  await checkAccess(tab, "two comments");
  await page.reload();
  await sees(page, ".own-comment", "From the first tab");
  await press(tab, "Save mine instead");
  await tab.locator("#comment").waitFor({ state: "hidden" });
  await page.reload();
  await sees(page, ".own-comment", "From the second tab");
});

siteTest("the bin asks before it deletes what another tab has added", async (site) => {
  const page = await site.visitor();
  await paste(page, "1. e4 e5 *");
  await click(page, "d2d4");
  await eventually(() => ownMoves(page), ["d4"]);
  const path = `/games/${page.url().split("/").at(-1)}`;
  await api(page, "POST", `${path}/lines`, { moves: ["d4", "d5", "c4"], comment: "A gambit" });
  await page.locator("#cut").click();
  await sees(page, "#confirm-details", /moves of yours: 3, and comments: 1/);
  await page.locator("#confirm-no").click();
  assert.equal((await api(page, "GET", path)).nodes.length, 6);
  await page.locator("#cut").click();
  await page.locator("#confirm-yes").click();
  await eventually(() => ownMoves(page), []);
});

siteTest("a review is asked for once, and the move and the side outlast a reload", async (site) => {
  const page = await site.visitor();
  await paste(page, "1. f3 e5 2. g4! Qh4# 0-1");
  const [address, held] = [page.url(), new EventEmitter()];
  const released = once(held, "release");
  let asked = 0;
  await page.route("**/review", async (route) => {
    if (route.request().method() === "POST" && ++asked) await released;
    await route.continue();
  });
  await page.goto("/about");
  await page.goto(`${address}#review`);
  await sees(page, "#review-place", "Reviewing the game");
  assert.equal(page.url(), address);
  await press(page, "Flip the board");
  held.emit("release");
  await page.locator("#pupil").selectOption("first");
  await page.locator("#to-drills").waitFor();
  await page.getByRole("button", { name: /g4\. Marked in the file: !\. Review: Blunder$/ }).click();
  await sees(page, "#tree [aria-current] .review-mark", "??");
  await sees(page, "#evaluation", "Marked in the file: !");

  for (const leave of [() => page.reload(), () => page.goto("/about").then(() => page.goBack())]) {
    await leave();
    await page.locator("#review").waitFor();
    await sees(page, "#tree [aria-current]", /g4!/);
    await sees(page, "[data-place=bottom] .seat-name", "Black");
  }
  assert.equal(asked, 2);
});

siteTest("a refused move gives its reason, and a pass is in the reader's language", async (site) => {
  const page = await site.visitor();
  await paste(page, "1. e4 e5 *");
  await click(page, "e2e5");
  await sees(page, ".toast", /e2e5|e5/);

  const { id } = await api(page, "POST", "/analyses", {
    game: "renju",
    moves: "g8 a1 i8 a3 h7 a5 h9 a7".split(" "),
  });
  await page.goto(`/r/${id}`);
  await click(page, "h8");
  await sees(page, ".toast", /three/);
  assert.deepEqual(await ownMoves(page), []);

  const position = `XO${"-".repeat(54)}XO------ X`;
  const passing = await api(page, "POST", "/analyses", { game: "othello", position });
  const reader = await site.visitor(`/r/${passing.id}#analyse`, { locale: "ru" });
  await sees(reader, "#lines button", /пас/);
  await click(reader, "c1");
  await eventually(() => ownMoves(reader), ["c1", "пас"]);
});

siteTest("the longest line is shown a page at a time, and can be analysed at its end", async (site) => {
  const page = await site.visitor();
  const pgn = `${"Nf3 Nf6 Ng1 Ng8 ".repeat(4999)} e4 {Deep} (d4 d5) e5 *`;
  await paste(page, pgn);
  await press(page, "Later moves");
  await sees(page, "#tree [aria-current]", /^251\.\sNf3$/);
  assert.equal(await page.locator("#tree button").count(), 502);
  await page.keyboard.press("End");
  await eventually(() => pieceOn(page, "e5"), "black-pawn");
  await sees(page, "#tree p", "Deep");
  await sees(page, "#tree .variation", /^9999\.\sd4\s*d5$/);
  await click(page, "g1f3");
  await eventually(() => ownMoves(page), ["Nf3"]);
  await page.getByLabel("Engine").check();
  await sees(page, "#lines button", /10000…/);
  await press(page, "Download or continue");
  await eventually(() => page.locator("#export-position").inputValue(), / b KQkq - 1 10000$/);
});

siteTest("a line that ends says so, and the bar shows its result", async (site) => {
  const page = await site.visitor(`/editor/chess#${encodeURIComponent("7k/5K2/8/6Q1/8/8/8/8 w - - 0 1")}`);
  await press(page, "Analyse");
  const bar = () => page.locator(".evaluation-bar").getAttribute("style");
  await eventually(bar, /100%/);
  await click(page, "g5g6");
  await sees(page, "#ending", "Draw. Stalemate.");
  assert.match(await bar(), / 50%/);
});

siteTest("a review's line is played out, and is saved only once I play on in it", async (site) => {
  const page = await site.visitor("/", PHONE);
  await paste(page, "1. f3 e5 2. g4 d6 *");
  await press(page, "Review");
  await page.locator("#pupil").selectOption("first");
  await page.locator("#to-drills").waitFor();
  await page.locator("#moments button", { hasText: "g4" }).first().click();
  const place = async () => (await page.locator("#next-mistake").boundingBox()).y;
  const before = await place();
  await press(page, "Show the line");
  await eventually(() => pieceOn(page, "h4"), "black-queen");
  await sees(page, "#ending", "Black wins. Checkmate.");
  await sees(page, "#remark", /g4 allows mate/);
  assert.equal(await place(), before);
  assert.deepEqual(await ownMoves(page), []);
  await press(page, "Previous move");
  await click(page, "d8h4");
  await eventually(() => ownMoves(page), ["Qh4#"]);
});

siteTest("I sit where I sat at the table, and a review that is held back says why", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "othello", first: "computer:1", second: "me" });
  await page.goto(page.url().replace("/t/", "/r/"));
  await sees(page, "[data-place=bottom] .seat-name", "You");
  assert.equal(await page.locator(".stage .cell").first().getAttribute("data-square"), "a1");

  const [white, black] = await pair(site);
  await play([white, black], "e2e4 e7e5");
  const { id, position } = await table(white);
  await white.goto(`/r/${id}`);
  await sees(white, "#review-refusal", /while it is on/);
  await api(white, "POST", "/people", { name: "Someone" });
  await white.goto(`/editor/chess#${encodeURIComponent(position)}`);
  await press(white, "Analyse");
  await sees(white, "#engine-state", /someone else who uses this browser/);
});
