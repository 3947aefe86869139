/** From a lost game, through its review, to a solved drill; and the analysis board. */

import assert from "node:assert/strict";
import { siteTest } from "./harness.js";
import {
  api,
  checkAccess,
  click,
  eventually,
  marked,
  moveList,
  pieceOn,
  press,
  sees,
  sitDown,
  square,
} from "./player.js";

const NEARLY_OVER = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";

for (const { game, position, mistake, reason, wrong, right } of [
  {
    game: "chess",
    position: "1r4k1/R4ppp/8/8/8/8/5PPP/6K1 w",
    mistake: "a7a6",
    reason: /Ra6 allows mate/,
    wrong: "a7a5",
    right: "g2g3",
  },
  {
    game: "tictactoe",
    position: "..O/.X./O.. X",
    mistake: "a3",
    reason: /a3 allows c1, which threatens/,
    wrong: "c1",
    right: "b1",
  },
  {
    game: "othello",
    position: "-OOOXXXX-XOOOXXX-XXOXXOXX-OXXXOX-OOXXXOOXOOXXXOXO-XOXOOX-XO-OOOX X",
    mistake: "b4",
    reason: /turns a win by 22 into a draw/,
    wrong: "b7",
    right: "d8",
  },
]) {
  siteTest(`a lost game of ${game} is reviewed, and its mistake is drilled`, async (site) => {
    const page = await sitDown(await site.visitor(), { game, position, second: "computer:9" });
    await click(page, mistake);
    await eventually(async () => (await moveList(page)).length > 1, true);
    await api(page, "POST", `/tables/${page.url().split("/").at(-1)}/actions`, {
      version: 0,
      action: "resign",
    });
    await page.locator("#to-review").click();
    await sees(page, "#remark p", reason);
    await sees(page, ".seat:has-text('Accuracy') .seat-note", /^Accuracy \d+%$/);
    await press(page, "Show the line");
    await checkAccess(page, "a review");
    await page.locator("#to-drills").click();

    await sees(page, "#task", /Find a better move/);
    assert.equal(await page.locator("#source").isVisible(), false);
    await click(page, wrong);
    await sees(page, "#judgement .muted", /\d/);
    await checkAccess(page, "a refuted drill");
    await press(page, "Try again");
    await click(page, right);
    await sees(page, "#judgement p", /^Yes: /);
    await press(page, "Next drill");
    await sees(page, "#due", /^All done for now/);
    await page.goto("/coach");
    await sees(page, "#games .counts dd", "1");
    await checkAccess(page, "progress");
  });
}

siteTest("a position is set up and analysed, and the moves that are tried stay", async (site) => {
  const page = await site.visitor("/editor/chess");
  await press(page, "Clear the board");
  for (const [name, squares] of Object.entries({
    "white king": ["g6"],
    "black king": ["g8"],
    "white rook": ["b1"],
  })) {
    await page.getByRole("radio", { name }).check();
    for (const name of squares) await square(page, name).click();
  }
  await eventually(() => page.locator("[name=position]").inputValue(), "6k1/8/6K1/8/8/8/8/1R6 w - - 0 1");
  await press(page, "Analyse");
  await sees(page, "#lines button", "White wins in 1 1. Rb8#");
  await click(page, "b1b7");
  await sees(page, "#tree", /Rb7/);
  await page.reload();
  await page.keyboard.press("End");
  await eventually(() => pieceOn(page, "b7"), "white-rook");
  await page.locator("#cut").click();
  await eventually(() => pieceOn(page, "b1"), "white-rook");

  await page.goto("/editor/chess");
  await press(page, "Analyse");
  await click(page, "e2e4");
  await click(page, "c7c5");
  await sees(page, "#opening", "B20 Sicilian Defense");
});

siteTest("every move of an ending has its exact value, and a hint is pointed out", async (site) => {
  const page = await site.visitor(`/editor/othello#${encodeURIComponent(NEARLY_OVER)}`);
  await press(page, "Analyse");
  await sees(page, ".values [data-best][data-exact]", "+32");
  await checkAccess(page, "values on the board");
  assert.equal(
    await page.locator(".values [data-exact]").count(),
    (await marked(page, "data-target")).length,
  );

  await sitDown(page, { game: "tictactoe", position: "XX./OO./... X", second: "computer:1" });
  await press(page, "Hint");
  await sees(page, "#answer", "Hint: c3");
  assert.equal(await page.locator(".shapes circle").count(), 1);
});
