/** Games in and out, in the browser. */

import assert from "node:assert/strict";
import { siteTest } from "./harness.js";
import {
  cards,
  downloaded,
  eventually,
  paste,
  pieceOn,
  play,
  press,
  sees,
  sitDown,
  table,
} from "./player.js";

const ANNOTATED = `[White "<b>Ann</b>"][Black "Bob"][Event "Club night"]
1. e4 {<img src=x> [%cal Gg1f3] [%clk 0:04:58]} e5 (1... c5! {Sharper} 2. Nf3) 2. Nf3 1-0`;

siteTest(
  "a pasted game opens in the viewer, with its variations, and can be played on from",
  async (site) => {
    const page = await site.visitor();
    await paste(page, ANNOTATED);
    await sees(page, "[data-place=bottom] .seat-name", "<b>Ann</b>");
    await page.keyboard.press("ArrowRight");
    await sees(page, "#announcements p:last-child", "1. White: pawn to e4 <img src=x>");
    await sees(page, "[data-place=bottom] .clock", "4:58");
    assert.equal(await page.locator(".shapes path").count(), 1);

    await page.locator("#forks button").last().click();
    await eventually(() => pieceOn(page, "c5"), "black-pawn");
    await sees(page, "#tree .variation p", "Sharper");
    await press(page, "Download or continue");
    await page.getByRole("link", { name: "Play on from here" }).click();
    await press(page, "Play");
    await page.waitForURL(/\/t\//);
    assert.equal((await table(page)).start, "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
  },
);

siteTest("dropped files join my games, which are filtered, paged, downloaded and deleted", async (site) => {
  const page = await site.visitor();
  const games = Array.from({ length: 26 }, (_, round) => `[White "P${round}"] 1. e4 *`).join("\n");
  const drop = (files) =>
    page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, Object.entries(files));
  await drop({ "club.pgn": `${games}\n[White "Bad"] 1. e5 *`, "o.txt": "f5d6c3" });
  await sees(
    page,
    "#import-report",
    /^Games added: 27\. Not read: 1\.\s+club\.pgn: Game 27 \(Bad – \?\), line 27: /,
  );
  await drop({ "club.pgn": games });
  await sees(page, "#import-report", "Games added: 0. Already here: 26.");
  await press(page, "Next");
  await eventually(async () => (await cards(page)).length, 3);

  await page.getByLabel("Player’s name").fill("p2");
  await eventually(async () => (await cards(page)).length, 7);
  await press(page, "Download all");
  assert.equal((await downloaded(page, "PGN")).match(/1\. e4/g).length, 7);
  await press(page, "Close");
  await page.locator("#my-games li > button").first().click();
  await page.locator("#confirm-yes").click();
  await eventually(async () => (await cards(page)).length, 6);
  await press(page, "Delete all");
  await page.locator("#confirm-yes").click();
  await sees(page, "#my-games .placeholder", "No game passes this filter.");
  await page.getByLabel("Player’s name").fill("");
  await eventually(async () => (await cards(page)).length, 20);
});

siteTest("moves that fit several games ask which, and a table is downloaded from any move", async (site) => {
  const page = await site.visitor();
  await page.locator("#import textarea").fill("h8 i9");
  await press(page, "Import");
  await sees(page, "#import .problem", /Choose one from the list/);
  await page.getByLabel("Which game it is").selectOption("gomoku:19");
  await press(page, "Import");
  await sees(page, "#tree", /h8\s*i9/);

  await sitDown(page, { game: "tictactoe" });
  await play([page], "b2 a1");
  await press(page, "Previous move");
  await press(page, "Download or continue");
  await eventually(() => page.locator("#export-position").inputValue(), ".../.X./... O");
  assert.match(await downloaded(page, "SGF"), /RU\[tictactoe\].*\n;B\[bb\];W\[ac\]\)/);
});

siteTest("piece letters that give different games are chosen in the import box", async (site) => {
  const page = await site.visitor();
  await page.locator("#import textarea").fill("1. e4 e5 2. Se2");
  await press(page, "Import");
  await sees(page, "#import", /different games in different languages/);
  await page.getByLabel("Piece letters in chess").selectOption({ label: "Czech (K D V S J)" });
  await press(page, "Import");
  await page.waitForURL(/\/r\//);
  await sees(page, "#tree", /Be2/);
});
