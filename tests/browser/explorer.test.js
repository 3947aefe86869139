/** The opening explorer on the analysis board. */

import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";
import { api, checkAccess, eventually, paste, pieceOn, says, sees } from "./player.js";
import { reachTest } from "./reach.js";

const FILE = `[White "Ann"][Black "<b>Bob</b>"] 1. d4 Nf6 2. c4 e6 3. Nc3 1-0
[White "Bob"][Black "Ann"] 1. c4 e6 2. d4 Nf6 3. g3 1/2-1/2`;

const moves = (page) => page.locator("#explored[aria-busy=false] tbody button").allInnerTexts();

async function openBoard(page, game) {
  const { id } = await api(page, "POST", "/analyses", { game });
  await page.goto(`/r/${id}`);
  await page.locator("#explorer-switch").check();
  await page.locator("#explored tbody").waitFor();
}

async function explore(page, move) {
  await page.locator("#explored[aria-busy=false]").getByRole("button", { name: move, exact: true }).click();
  await sees(page, "#tree [aria-current]", new RegExp(move));
}

function upload(page) {
  return page.evaluate((text) => {
    const body = new FormData();
    body.append("file", new File([text], "spring.pgn"));
    return fetch("/api/imports", { method: "POST", body }).then((answer) => answer.json());
  }, FILE);
}

siteTest("the book is followed by clicking, in a band of ratings", async (site) => {
  const page = await site.visitor();
  await openBoard(page, "chess");
  await explore(page, "e4");
  await explore(page, "c5");
  await eventually(async () => (await moves(page))[0], "Nf3");
  await sees(page, "#explored small", /lichess/);
  const total = () => page.locator("#explored tfoot td").nth(1).innerText();
  const all = await total();
  await page.getByLabel("Players’ rating").selectOption("2000");
  await eventually(async () => (await total()) === all, false);
  await checkAccess(page, "the explorer");
  await page.reload();
  await eventually(() => page.getByLabel("Players’ rating").inputValue(), "2000");
});

siteTest("a file is explored across a transposition, by player, and its games open there", async (site) => {
  const page = await site.visitor("/", PHONE);
  await paste(page, "1. c4 Nf6 2. d4 e6 *");
  await upload(page);
  await page.keyboard.press("End");
  await page.locator("#explorer-switch").check();
  await page.getByLabel("Whose games").selectOption({ label: "\u2068spring.pgn\u2069 (2)" });
  await eventually(() => moves(page), ["Nc3", "g3"]);
  await page.getByLabel("Player’s full name").fill("ann");
  await page.getByLabel("Side played").selectOption("first");
  await eventually(() => moves(page), ["Nc3"]);
  await says(page, ".explored-games", /Ann.*<b>Bob<\/b>/);
  await page.locator(".explored-games a").click();
  await sees(page, "#tree", /Nc3/);
  await sees(page, "#tree [aria-current]", /e6/);
  assert.equal(await pieceOn(page, "b1"), "white-knight");
});

siteTest("Othello's book says that it is the engine's, and its openings are named", async (site) => {
  const page = await site.visitor();
  await openBoard(page, "othello");
  await sees(page, "#explored small", /not from people’s/);
  await explore(page, "f5");
  await explore(page, "d6");
  await sees(page, "#opening", "Perpendicular");
});

reachTest("the explorer", async ({ site, options, check }) => {
  const page = await site.visitor("/", options);
  await openBoard(page, "chess");
  await check(page, "the book");
  await upload(page);
  await page.reload();
  await page.locator("[name=source]").selectOption({ index: 2 });
  await page.locator("[name=player]").fill("Ann");
  await page.locator(".explored-games").waitFor();
  await check(page, "a collection");
});
