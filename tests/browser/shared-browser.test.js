/** Several people at one browser: nobody is renamed, played for, or left without their games. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { BINARY, PHONE, siteTest } from "./harness.js";
import {
  api,
  cards,
  checkAccess,
  eventually,
  newTab,
  pair,
  play,
  press,
  says,
  sees,
  sitDown,
  table,
} from "./player.js";

/** A named person with one game, on the page at `path`. */
async function person(site, name, path, options) {
  const page = await sitDown(await site.visitor("/", options), { game: "tictactoe" });
  await api(page, "PUT", "/me", { name });
  await page.goto(path);
  return page;
}

async function handOver(page, name) {
  await page.locator("#switch-person").click();
  await page.getByLabel("Name of the new player").fill(name);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
}

async function enterCode(page, code) {
  await page.getByLabel("Enter a recovery code").fill(code);
  await press(page, "Get my games");
}

siteTest(
  "someone else begins from the masthead, and the first person comes back with one tap",
  async (site) => {
    const page = await person(site, "Ann", "/", PHONE);
    await handOver(page, "Bob");
    await sees(page, "#my-name", "Bob");
    await sees(page, "#my-games .placeholder", /will be kept here/);

    await page.locator("#switch-person").click();
    await says(page, ".people", "Continue as Ann (games: 1)");
    await checkAccess(page, "the people of a browser");
    await page.locator(".people button").click();
    await sees(page, "#my-name", "Ann");
    await eventually(async () => (await cards(page)).length, 1);
  },
);

siteTest("a different name asks who it is, wherever it is typed", async (site) => {
  const page = await person(site, "Ann", "/me");
  await page.getByLabel("Your name").fill("Anna");
  await press(page, "Save");
  await says(page, "#confirm-question", "Is Anna the same person as Ann?");
  await checkAccess(page, "the question about a name");
  await page.keyboard.press("Escape");
  assert.equal((await api(page, "GET", "/me")).name, "Ann");
  await press(page, "Save");
  await press(page, "The same person: change the name");
  await sees(page, "#my-name", "Anna");

  await page.goto("/#tictactoe");
  await page.getByLabel("Invite a friend").check();
  await page.getByLabel("Your name").fill("Bob");
  await press(page, "Play");
  await page.locator("#confirm-switch").click();
  await sees(page, "[data-side=first] .seat-name", "Bob");

  const host = await sitDown(await site.visitor(), { game: "tictactoe", second: "open" });
  await page.goto(host.url());
  await page.getByLabel("Your name").fill("anna");
  await press(page, "Take the seat");
  await says(page, "#confirm-switch", "Continue as Anna (games: 1)");
  await page.locator("#confirm-switch").click();
  await sees(host, "[data-side=second] .seat-name", "Anna");
  await play([host, page], "b2 a1");
  const { current, others } = await api(page, "GET", "/people");
  assert.deepEqual(
    [current, ...others].map(({ name, games }) => [name, games]),
    [
      ["Anna", 2],
      ["Bob", 1],
    ],
  );
});

siteTest("an old tab stops, and says who is playing now", async (site) => {
  const [white, black] = await pair(site);
  await api(white, "PUT", "/me", { name: "Ann" });
  await white.reload();
  const profile = await newTab(white, "/me");
  await handOver(await newTab(white, "/about"), "Bob");

  await says(white, "#outdated p", /opened for Ann, but this browser is now playing as Bob/);
  await checkAccess(white, "an outdated tab");
  await white.keyboard.press("Escape");
  await white.locator("#outdated[open]").waitFor();
  await white.locator("#typed").evaluate((box) => {
    box.value = "e4";
    box.form.requestSubmit();
  });
  await profile.locator("form:has(#recovery-code)").evaluate((form) => form.requestSubmit());
  await profile.locator("#outdated[open]").waitFor();
  assert.equal((await api(profile, "GET", "/people")).current.has_recovery_code, false);

  await press(white, "Reload");
  await sees(white, "#my-name", "Bob");
  assert.deepEqual([(await table(black)).moves, (await table(white)).seats.first.yours], [[], false]);
});

siteTest("an old tab names the new person even if their cookie comes late", async (site) => {
  const [white] = await pair(site);
  await api(white, "PUT", "/me", { name: "Ann" });
  await white.reload();
  const before = await api(white, "GET", "/people");
  await white.route("**/api/people", (route) => route.fulfill({ json: before }), { times: 2 });
  await handOver(await newTab(white, "/about"), "Bob");
  await says(white, "#outdated p", /opened for Ann, but this browser is now playing as Bob/);
});

siteTest("signing out shows the code that brings the games back", async (site) => {
  const page = await person(site, "Ann", "/me");
  await press(page, "Sign out");
  await press(page, "Cancel");
  assert.equal((await api(page, "GET", "/people")).current.has_recovery_code, false);
  await page.locator("form:not([aria-busy]) > button", { hasText: "Sign out" }).click();
  await page.locator("#confirm-yes").click();
  await says(page, "#confirm-details p", /the games of Ann \(1\)/);
  const code = await page.locator("#confirm .code").innerText();
  await press(page, "I have the code: sign out");
  await says(page, "#notice", "Ann is signed out of this browser.");
  await sees(page, "#my-name", "Guest");
  assert.deepEqual((await api(page, "GET", "/people")).others, []);

  await page.goto("/me");
  await enterCode(page, code);
  await says(page, "#notice", /^You are now playing as Ann \(games: 1\)\./);
});

siteTest("a recovery code is replaced only when the person says so", async (site) => {
  const page = await person(site, "Ann", "/me");
  const shown = () => page.locator("#recovery-code").innerText();
  const make = async (answer) => {
    const before = await shown();
    await page.locator("form:has(#recovery-code):not([aria-busy]) button").click();
    if (answer) await press(page, answer);
    await eventually(async () => (await shown()) !== before, true);
    return shown();
  };
  const works = async (code) =>
    "token" in (await api(await site.visitor("/about"), "POST", "/sessions", { code }));
  const first = await make();
  await make("Keep it and make another");
  assert.equal(await works(first), true);
  const last = await make("Replace it");
  assert.deepEqual([await works(first), await works(last)], [false, true]);
});

siteTest("entering a code says whose games are here, and takes them only when asked", async (site) => {
  const { code } = await api(await person(site, "Ann", "/about"), "POST", "/me/recovery");
  const bob = await person(site, "Bob", "/me");
  await says(bob, "label:has([name=bring-games])", "The games of Bob (1) are mine too: bring them along");
  await enterCode(bob, code);
  await says(bob, "#notice", /^You are now playing as Ann \(games: 1\)\. .*Bob/);
  await bob.locator("#switch-person").click();
  await says(bob, ".people", "Continue as Bob (games: 1)");

  const guest = await person(site, "", "/me");
  await guest.locator("[name=bring-games]").check();
  await enterCode(guest, code);
  await says(guest, "#notice", /^You are now playing as Ann \(games: 2\)\./);
});

siteTest("the owner's link says how many games it brought", async (site) => {
  const page = await person(site, "", "/about");
  await page.goto(execFileSync(BINARY, ["login", "--data", site.data], { stdio: "pipe" }).toString().trim());
  await sees(page, "#notice", /as a guest \(1\) are now yours/);
  assert.equal(page.url(), `${site.url}/`);
});

siteTest("a name takes a nameless guest's games only if they are that person's", async (site) => {
  for (const [answer, games] of [
    ["#confirm-rename", 1],
    ["#confirm-switch", 0],
  ]) {
    const page = await person(site, "", "/me");
    await page.getByLabel("Your name").fill("Bob");
    await press(page, "Save");
    await sees(page, "#confirm-question", "Are the games here (1) yours?");
    await page.locator(answer).click();
    await sees(page, "#my-name", "Bob");
    await eventually(async () => (await api(page, "GET", "/people")).current.games, games);
  }
});

siteTest("an outdated tab no longer shows its recovery code or device link", async (site) => {
  const page = await person(site, "Ann", "/me");
  await press(page, "Make a link");
  const link = await page.locator("#link").inputValue();
  await press(page, "Make a code");
  const code = await page.locator("#recovery-code:not(:empty)").innerText();
  await handOver(await newTab(page, "/about"), "Bob");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.locator("#outdated[open]").waitFor();
  const values = await page.locator("input").evaluateAll((fields) => fields.map(({ value }) => value));
  assert.deepEqual([(await page.content()).includes(code), values.includes(link)], [false, false]);
  assert.ok(await page.locator("main").isHidden());
});

siteTest("a remembered name is offered, and the next person starts on a plain home page", async (site) => {
  const page = await person(site, "Ann", "/?result=draw");
  await handOver(page, "Bob");
  assert.equal(page.url(), `${site.url}/`);
  await page.locator("#switch-person").click();
  await page.getByLabel("Name of the new player").fill("ann");
  await page.keyboard.press("Enter");
  await says(page, "#confirm-resume", "Continue as Ann (games: 1)");
  await page.locator("#confirm-resume").click();
  await sees(page, "#my-name", "Ann");
  await eventually(async () => (await cards(page)).length, 1);
});

siteTest("a person who leaves is warned of a running clock", async (site) => {
  const [white, black] = await pair(site, { clock: "30+0" });
  await play([white, black], "e2e4 e7e5");
  await black.goto("/about");
  await black.locator("#switch-person").click();
  await sees(black, "#people .warning", /A clock is running/);
});

siteTest("games that can't be brought along say why", async (site) => {
  const page = await person(site, "Ann", "/me");
  await press(page, "Make a code");
  await sees(page, "#cannot-bring", /a recovery code leads to them too/);
  assert.equal(await page.locator("[name=bring-games]").count(), 0);
});

siteTest("the masthead follows a name that was changed elsewhere", async (site) => {
  const page = await person(site, "Ann", "/about");
  await api(page, "PUT", "/me", { name: "Anna" });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await sees(page, "#my-name", "Anna");
});
