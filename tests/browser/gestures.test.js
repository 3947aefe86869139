/** The board under a mouse and under a finger. */

import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";
import {
  centre,
  click,
  drag,
  eventually,
  marked,
  moveList,
  pair,
  pieceOn,
  play,
  press,
  sees,
  setting,
  sitDown,
  square,
  table,
} from "./player.js";

const CASTLES = "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1";

async function swipe(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await touch("touchStart", start);
  await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch("touchMove", end);
  await touch("touchEnd");
}

async function sketch(page, from, to, key) {
  if (key) await page.keyboard.down(key);
  await drag(page, from, to, "right");
  if (key) await page.keyboard.up(key);
  return page
    .locator(".shapes > *")
    .evaluateAll((all) => all.map((shape) => `${shape.dataset.colour} ${shape.tagName}`));
}

siteTest("by mouse: a drag leaves a ghost, a bad drop snaps back, and clicks reselect", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess" });
  const { x, y } = await centre(page, "g1");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 1, y);
  assert.equal(await page.locator(".ghost").count(), 0);
  await page.mouse.move(x + 9, y);
  assert.equal(await page.locator(".ghost").count(), 1);
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await drag(page, "g1", "g4");
  await eventually(() => pieceOn(page, "g1"), "white-knight");

  for (const [name, selected] of [
    ["e2", ["e2"]],
    ["d2", ["d2"]],
    ["d2", []],
  ]) {
    await square(page, name).click();
    assert.deepEqual(await marked(page, "aria-selected"), selected);
  }
  await drag(page, "g1", "f3");
  await eventually(() => moveList(page), ["Nf3"]);
  await page.mouse.wheel(0, -100);
  await eventually(() => pieceOn(page, "g1"), "white-knight");
  await page.mouse.wheel(0, 100);
  await eventually(() => pieceOn(page, "f3"), "white-knight");
});

siteTest("both castling gestures, and promotion by the setting or against it", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess", position: CASTLES });
  await drag(page, "e1", "c1");
  await eventually(() => moveList(page), ["O-O-O"]);
  await click(page, "e8h8");
  await eventually(() => moveList(page), ["O-O-O", "O-O"]);

  await setting(page, "autochoice", "always");
  await square(page, "b7").click();
  await square(page, "a8").click({ modifiers: ["Control"] });
  await press(page, "Cancel");
  await page.reload();
  await drag(page, "b7", "a8");
  await eventually(async () => (await moveList(page)).at(-1), "bxa8=Q");
  assert.equal(await page.locator("[data-side=first] .lead").innerText(), "+14");
});

siteTest("arrows and circles come in four colours, toggle, and go at a left click", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess" });
  await sketch(page, "e2", "e4");
  await sketch(page, "d4", "d4", "Shift");
  await page.keyboard.down("Shift");
  await sketch(page, "b1", "c3", "Alt");
  await page.keyboard.up("Shift");
  assert.deepEqual(await sketch(page, "e2", "e4", "Alt"), ["red circle", "yellow path", "blue path"]);
  assert.deepEqual(await sketch(page, "d4", "d4", "Shift"), ["yellow path", "blue path"]);
  await square(page, "h5").click();
  assert.equal(await page.locator(".shapes > *").count(), 0);
});

siteTest(
  "my move shows before the server answers, and a refused one snaps back with the reason",
  async (site) => {
    const page = await sitDown(await site.visitor(), { game: "othello" });
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.routeWebSocket(/live/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage(async (message) => {
        if (message.includes("f5")) await released;
        server.send(message.replace("f5", "a1"));
      });
    });
    await page.reload();
    const shownAtOnce = await square(page, "f5").evaluate((cell) => {
      cell.click();
      return cell.ariaLabel;
    });
    assert.equal(shownAtOnce, "f5, black disc");
    release();
    await sees(page, ".toast", /would flip nothing/);
    await eventually(() => pieceOn(page, "f5"), null);
    assert.equal(await pieceOn(page, "e5"), "white-disc");
  },
);

siteTest("a premove fires once, and never after a take-back or once it was illegal", async (site) => {
  const [white, black] = await pair(site);
  await drag(black, "e7", "e5");
  assert.deepEqual(await marked(black, "data-premove"), ["e5", "e7"]);
  await click(white, "e2e4");
  await eventually(() => moveList(white), ["e4", "e5"]);

  await drag(black, "e5", "d4");
  await play([white], "g1f3");
  await eventually(() => marked(black, "data-premove"), []);
  await play([black], "b8c6");
  await drag(black, "g8", "f6");
  await square(black, "h4").click({ button: "right" });
  assert.deepEqual(await marked(black, "data-premove"), []);

  await drag(black, "e5", "d4");
  await press(white, "Take back");
  await press(black, "Accept");
  await eventually(() => moveList(black), ["e4", "e5"]);
  assert.deepEqual(await marked(black, "data-premove"), []);
  await play([white], "d2d4");
  await play([black], "a7a6");
  assert.deepEqual((await table(black)).moves, ["e2e4", "e7e5", "d2d4", "a7a6"]);
});

siteTest(
  "by touch: taps, a drag that doesn't scroll, and a confirming tap on a large board",
  async (site) => {
    const page = await sitDown(await site.visitor("/", PHONE), { game: "chess" });
    await swipe(page, "e2", "e4");
    await eventually(() => moveList(page), ["e4"]);
    assert.equal(await page.evaluate(() => scrollY), 0);
    for (const name of ["c7", "c5"]) await square(page, name).tap();
    await eventually(() => moveList(page), ["e4", "c5"]);

    await sitDown(page, { game: "gomoku" });
    for (const name of ["h8", "h9"]) await square(page, name).tap();
    assert.deepEqual([await marked(page, "aria-selected"), await moveList(page)], [["h9"], []]);
    await square(page, "h9").tap();
    await eventually(() => moveList(page), ["h9"]);
    await setting(page, "confirm", "never");
    await square(page, "a1").tap();
    await eventually(() => moveList(page), ["h9", "a1"]);
  },
);

siteTest("moves, captures, low time and the end sound different, until muted", async (site) => {
  const page = await site.visitor();
  await page.addInitScript(() => {
    globalThis.pitches = [];
    OscillatorNode.prototype.start = function () {
      pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  const heard = () => page.evaluate(() => pitches.splice(0).join());
  await sitDown(page, { game: "chess" });
  await play([page], "e2e4");
  const move = await heard();
  await play([page], "d7d5");
  assert.equal(await heard(), move);
  await play([page], "e4d5");
  const capture = await heard();
  await press(page, "Resign");
  await page.locator("#confirm-yes").click();
  await sees(page, "#reason", "Resignation by Black");
  const end = await heard();

  await sitDown(page, { game: "tictactoe", clock: "12s+0" });
  await play([page], "a1 b2");
  await heard();
  await sees(page, "#announcements", /running low/);
  assert.equal(new Set(["", move, capture, end, await heard()]).size, 5);

  await press(page, "Mute");
  await sitDown(page, { game: "tictactoe" });
  await play([page], "a1");
  assert.equal(await heard(), "");
});

siteTest("the board's size and motion are remembered, and reduced motion is honoured", async (site) => {
  const page = await sitDown(await site.visitor(), { game: "chess" });
  const width = async () => Math.round((await page.locator(".stage ply-board").boundingBox()).width);
  const slide = () =>
    page
      .locator(".stage .piece")
      .first()
      .evaluate((piece) => getComputedStyle(piece).transitionDuration);
  const [full, grip] = [await width(), await page.locator(".grip").boundingBox()];
  const corner = { x: grip.x + grip.width - 4, y: grip.y + grip.height - 4 };
  await drag(page, corner, { x: corner.x - 80, y: corner.y - 80 });
  const smaller = await width();
  assert.ok(smaller < full - 100, `${smaller} of ${full}`);

  assert.equal(await slide(), "0.2s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await slide(), "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await setting(page, "motion", "on");
  await page.reload();
  assert.deepEqual([await width(), await slide()], [smaller, "0s"]);
});

siteTest(
  "a premove holds although it was made before the server answered, or the wheel drifts",
  async (site) => {
    const [white, black] = await pair(site);
    const held = [];
    await white.routeWebSocket(/live/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) =>
        message.includes("e2e4") ? held.push(() => server.send(message)) : server.send(message),
      );
    });
    await white.reload();
    await drag(white, "e2", "e4");
    await drag(white, "g1", "f3");
    await eventually(() => held.length, 1);
    held[0]();
    await eventually(() => moveList(white), ["e4"]);
    await white.mouse.wheel(0, 100);
    await sees(white, "#announcements p:last-child", /^1\. White/);
    await click(black, "e7e5");
    await eventually(() => moveList(black), ["e4", "e5", "Nf3"]);
  },
);
