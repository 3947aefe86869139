/** My games: the filter, downloads and imports say exactly what they act on. */

import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";
import {
  api,
  cards,
  checkAccess,
  click,
  downloaded,
  eventually,
  pair,
  paste,
  press,
  says,
  sees,
} from "./player.js";

function importText(page, text) {
  const file = { name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("#import [type=file]").setInputFiles(file);
}

/** The server gets the next import, but its answer is lost, or else held back until the page stops it. */
function withholdImportAnswer(page, { isLost }) {
  return page.evaluate((isLost) => {
    const realFetch = fetch;
    window.fetch = async (url, options) => {
      if (url !== "/api/imports") return realFetch(url, options);
      window.fetch = realFetch;
      const stopped = new Promise((resolve) => options.signal.addEventListener("abort", resolve));
      await realFetch(url, options);
      if (!isLost) await stopped;
      throw new TypeError("Failed to fetch");
    };
  }, isLost);
}

const count = async (page) => (await cards(page)).length;

siteTest("the filter survives Back and a reload, and Delete all follows it", async (site) => {
  const page = await site.visitor();
  await importText(
    page,
    '[White "Ann"][Black "Bob"] 1. e4 1-0\n[White "Joanna"][Black "Ann"] 1. d4 1-0\n[White "Cy"] 1. c4 *',
  );
  await eventually(() => count(page), 3);
  await page.getByLabel("Player’s name").fill("Ann");
  await page.getByLabel("Result", { exact: true }).selectOption("won");
  const isFiltered = async () => {
    await eventually(async () => (await cards(page)).map((text) => text.match(/\w+/)[0]), ["Ann"]);
    const controls = await page.locator("#filter [name]").evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(controls, ["", "won", "Ann"]);
  };
  await isFiltered();
  await says(page, "#whose-results", "Games that Ann won");
  await page.locator("#my-games .card").click();
  await page.waitForURL(/\/r\//);
  await page.goBack();
  await isFiltered();
  await page.reload();
  await isFiltered();

  await page.route("**/api/games?*", (route) => route.abort());
  await page.getByLabel("Player’s name").fill("Cy");
  await sees(page, "#my-games .placeholder", /can’t be reached/);
  assert.equal(await page.locator("#delete-all").getAttribute("aria-disabled"), "true");
  await page.unroute("**/api/games?*");

  await page.getByLabel("Player’s name").fill("Ann");
  await press(page, "Delete all");
  await says(page, "#confirm-question", "Delete the games of Guest that pass this filter (1) for good?");
  await page.locator("#confirm-yes").click();
  await sees(page, ".toast", "Games deleted: 1.");
  await page.goto("/");
  await eventually(() => count(page), 2);
});

siteTest("a download says what its format leaves out, and an empty one is not offered", async (site) => {
  const page = await site.visitor();
  await paste(page, "f5d6c3");
  await click(page, "e6");
  await page.locator("#tree .variation").waitFor();
  await press(page, "Download or continue");
  await sees(page, "#about-ggf", "Leaves out variations, comments or marks.");
  await sees(page, "#about-sgf", "Keeps every move and comment.");

  await page.goto("/");
  await press(page, "Download all");
  await sees(page, "#about-ggf", "Games in the file: 1. Without their variations, comments or marks: 1.");
  await sees(page, "#about-pgn", "Games in the file: 0. Left out: 1.");
  assert.equal(await page.getByRole("link", { name: "PGN" }).count(), 0);
  await checkAccess(page, "downloads");
  assert.match(await downloaded(page, "SGF"), /\(;B\[ef\]\)/);
});

siteTest("a stopped import says what it kept, and importing again finishes it", async (site) => {
  const [page, total] = [await site.visitor(), 20_000];
  await withholdImportAnswer(page, { isLost: false });
  await importText(
    page,
    Array.from({ length: total }, (_, round) => `[White "P${round}"] 1. e4 *`).join("\n"),
  );
  await sees(page, "#import-report", /^Importing… Games added: \d+\./, 120_000);
  await press(page, "Stop");
  await sees(
    page,
    "#import-report",
    /^The import was stopped\. Games added: \d+\. Importing the same files again/,
  );
  const kept = Number((await page.locator("#import-report").innerText()).match(/\d+/)[0]);
  assert.equal((await api(page, "GET", "/people")).current.games, kept);

  await press(page, "Import");
  await sees(page, "#import-report", `Games added: ${total - kept}. Already here: ${kept}.`, 120_000);
});

siteTest("an import whose answer is lost still says what it kept", async (site) => {
  const page = await site.visitor();
  await withholdImportAnswer(page, { isLost: true });
  await importText(page, '[White "Ann"] 1. e4 *\n[White "Bob"] 1. d4 *');
  await sees(page, "#import-report", /^The connection failed during the import\. Games added: 2\./);
  await eventually(() => count(page), 2);
});

siteTest(
  "a game that someone worked on through its link stays theirs when its owner deletes it",
  async (site) => {
    const owner = await site.visitor();
    await paste(owner, "1. e4 e5 *");
    const reader = await site.visitor(owner.url());
    await click(reader, "d2d4");
    await sees(reader, "#tree .variation", /d4/);
    await owner.goto("/");
    await press(owner, "Delete");
    await owner.locator("#confirm-yes").click();
    await sees(owner, "#my-games .placeholder", /will be kept here/);

    await reader.goto("/");
    await reader.locator("#my-games .card").click();
    await sees(reader, "#tree .variation", /d4/);
  },
);

siteTest("Delete all says how many games and whose, and how many it kept", async (site) => {
  const [page] = await pair(site);
  await api(page, "PUT", "/me", { name: "Ann" });
  await api(page, "POST", "/tables", { game: "othello", first: "me", second: "me" });
  await page.goto("/");
  await press(page, "Delete all");
  await says(page, "#confirm-question", "Delete all the games of Ann (2) for good?");
  await page.locator("#confirm-yes").click();
  await sees(page, ".toast", /^Games deleted: 1\. Kept, because they are still being played.*: 1\.$/);
});

siteTest("a stopped import shows the files that it keeps, and they can be removed", async (site) => {
  const page = await site.visitor("/", PHONE);
  await page.locator("#import textarea").fill("f5d6c3");
  await withholdImportAnswer(page, { isLost: false });
  await importText(page, Array.from({ length: 9 }, (_, round) => `[White "P${round}"] 1. e4 *`).join("\n"));
  await sees(page, "#import-report", /Games added: 9/);
  await press(page, "Stop");
  await eventually(() => count(page), 9);
  const isInView = (report) => report.getBoundingClientRect().bottom <= innerHeight;
  await eventually(() => page.locator("#import-report p").evaluate(isInView), true);
  await sees(page, "#import-files li", "games.pgn");
  await page.locator("#import-files button").click();
  await press(page, "Import");
  await page.waitForURL(/\/r\//);
  await sees(page, "#tree", /f5/);
});

siteTest("leaving an import is confirmed, and the next home page says what it kept", async (site) => {
  const page = await site.visitor();
  await page.locator("#import textarea").click();
  await withholdImportAnswer(page, { isLost: false });
  await importText(page, '[White "Ann"] 1. e4 *\n[White "Bob"] 1. d4 *');
  await sees(page, "#import-report", /Games added: 2/);
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.accept());
  await page.goto("/about");
  await page.goto("/");
  await sees(page, "#notice", /^An import ended when its page was left\. Games added: 2\./);
  assert.deepEqual(questions, ["beforeunload"]);
});
