/** Bots and outside engines, as people meet them. */

import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";
import { runManualBot } from "./manual-bot.js";
import {
  api,
  checkAccess,
  click,
  eventually,
  moveList,
  newGame,
  press,
  resign,
  says,
  sees,
} from "./player.js";
import { reachTest } from "./reach.js";
import { addClass, ownersPage, scan } from "./school.js";

async function withEngines(site) {
  await site.kill();
  const engines = ["--engine", "Stockfish=uci:/usr/games/stockfish", "--engine", "Broken=uci:true"];
  await site.start([...engines, "--engine-option", "Stockfish:Hash=8"]);
}

async function chooseOther(page, game, seat) {
  await newGame(page, game);
  await page.locator("[name=opponent][value=other]").check();
  await page.locator("select[name=other]").selectOption(seat);
  await page.locator("[name=side][value=first]").check();
}

siteTest("Stockfish plays and analyses", async (site) => {
  await withEngines(site);
  const page = await site.visitor();
  await chooseOther(page, "chess", "engine:Broken");
  await press(page, "Play");
  await says(page, "#new-game [role=alert]", /Broken (crashed|could not be started)/);
  await page.locator("select[name=other]").selectOption("engine:Stockfish");
  await checkAccess(page, "the choice of an engine");
  await press(page, "Play");
  await page.waitForURL(/\/t\//);
  await click(page, "f2f3");
  await eventually(async () => (await moveList(page)).length, 2);
  await says(page, "main", /Stockfish/);
  await resign(page);

  const board = await api(page, "POST", "/analyses", {
    game: "chess",
    position: "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1",
  });
  await page.goto(`/r/${board.id}`);
  await page.getByRole("checkbox", { name: "Engine", exact: true }).check();
  await page.locator("#engine-choice").selectOption("Broken");
  await says(page, "#engine-state", /^Broken /);
  await page.locator("#engine-choice").selectOption("Stockfish");
  await sees(page, "#lines li:first-child", /Ra8#/);
  await eventually(() => page.locator("#lines li").count(), 3);
  await checkAccess(page, "an outside engine's lines");
  await page.reload();
  await eventually(() => page.locator("#engine-choice").inputValue(), "Stockfish");
});

siteTest("a teacher makes a bot, and a pupil plays it for a rating", async (site) => {
  const teacher = await ownersPage(site);
  const { pupils } = await addClass(teacher, "5B", ["Ann"]);
  await teacher.goto("/club/settings");
  await teacher.locator("#bots [name=name]").fill("Robbie");
  await press(teacher, "Add a bot");
  const token = await teacher.locator("#bot-token").inputValue();
  await checkAccess(teacher, "a bot's token");
  await press(teacher, "Done");
  await teacher.locator("#bot-token").waitFor({ state: "detached" });

  const stop = runManualBot(site.url, token);
  try {
    await eventually(async () => (await api(teacher, "GET", "/opponents")).bots.length, 1);
    const ann = await scan(site, pupils[0], PHONE);
    await chooseOther(ann, "othello", "bot:Robbie");
    await ann.locator("[name=rated]").check();
    await press(ann, "Play");
    await ann.waitForURL(/\/t\//);
    await click(ann, "f5");
    await eventually(async () => (await moveList(ann)).length, 2);
    await says(ann, "main", /Robbie\s+BOT/);
    await checkAccess(ann, "a game against a bot");
    await resign(ann);
    await eventually(async () => (await api(teacher, "GET", "/club/bots"))[0].ratings[0]?.game, "othello");

    await teacher.getByRole("button", { name: "Remove: Robbie" }).click();
    await teacher.locator("dialog[open]").getByRole("button", { name: "Remove" }).click();
    await eventually(() => teacher.locator("#bots li").count(), 0);
    const answer = await fetch(`${site.url}/api/account`, { headers: { authorization: `Bearer ${token}` } });
    assert.equal(answer.status, 401);
  } finally {
    stop();
  }
});

let restarted;
reachTest("outside engines", async ({ site, options, check }) => {
  restarted ??= withEngines(site);
  await restarted;
  const page = await site.visitor("/", options);
  await chooseOther(page, "chess", "engine:Stockfish");
  await check(page, "the choice of an engine");
  await page.goto(`/r/${(await api(page, "POST", "/analyses", { game: "chess" })).id}`);
  await click(page, "e2e4");
  await page.locator("#engine [type=checkbox]").first().check();
  await page.locator("#engine-choice").selectOption("Stockfish");
  await page.locator("#lines li").first().waitFor();
  await check(page, "its lines");
});
