/** Two nodes on PostgreSQL, behind nginx as `deploy/nginx.conf` sets it up. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, CLUB_HOST, DESKTOP, freePort, launch, Site } from "./harness.js";
import { runManualBot } from "./manual-bot.js";
import { api, eventually, play, sees, sitDown } from "./player.js";

const POSTGRES = process.env.PLYWOOD_TEST_POSTGRES;

function startNginx(folder, port, nodes) {
  const certificate = [
    "-keyout",
    "privkey.pem",
    "-out",
    "fullchain.pem",
    "-subj",
    `/CN=${CLUB_HOST}`,
    "-addext",
    "subjectAltName=IP:127.0.0.1",
  ];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...certificate], {
    cwd: folder,
    stdio: "ignore",
  });
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace("server 127.0.0.1:8470;", nodes.map((node) => `server 127.0.0.1:${node.port};`).join(""))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/plywood", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const whole = `daemon off; master_process off; pid pid; events {} http { ${scratch.join("")} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  return spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "errors"], { stdio: "ignore" });
}

test("players and bots on different nodes finish their games though one node is killed", {
  skip: !POSTGRES && "needs PostgreSQL",
  timeout: 240_000,
}, async (t) => {
  const [browser, port, name] = [await launch(), await freePort(), `nodes_${Date.now()}`];
  execFileSync("psql", [`${POSTGRES}/postgres`, "-c", `CREATE DATABASE ${name}`]);
  const url = `https://${CLUB_HOST}:${port}`;
  const nodes = [new Site(browser), new Site(browser)];
  t.after(async () => {
    for (const node of nodes) await node.close();
    await browser.close();
  });
  for (const node of nodes) {
    node.metrics = await freePort();
    await node.start([
      "--database",
      `${POSTGRES}/${name}`,
      "--public-url",
      url,
      "--proxy",
      "127.0.0.1",
      "--metrics",
      `127.0.0.1:${node.metrics}`,
    ]);
  }
  const nginx = startNginx(nodes[0].data, port, nodes);
  t.after(() => nginx.kill() && once(nginx, "exit"));
  const eventsAt = async (node) =>
    Number(
      (await (await fetch(`http://127.0.0.1:${node.metrics}/metrics`)).text()).match(
        /^plywood_events_total (\d+)/m,
      )?.[1] ?? 0,
    );

  const options = { ...DESKTOP, baseURL: url, ignoreHTTPSErrors: true };
  const [white, black] = [
    await nodes[0].visitor("about:blank", options),
    await nodes[0].visitor("about:blank", options),
  ];
  await eventually(async () => (await white.goto("/")).status(), 200);
  await sitDown(white, { game: "chess", second: "open", clock: "5+3" });
  await black.goto(white.url());
  await black.locator("#join button").click();
  await play([white, black], "e2e4 e7e5");

  // The proxy deals sockets out as it likes, so Black reloads until another node stores its gift of time.
  const nodeOf = async (page, action) => {
    const before = await Promise.all(nodes.map(eventsAt));
    await action(page);
    let grown = -1;
    await eventually(async () => {
      grown = (await Promise.all(nodes.map(eventsAt))).findIndex((count, node) => count > before[node]);
      return grown >= 0;
    }, true);
    return grown;
  };
  const giveTime = (page) => page.locator(".give-time:visible").click();
  const whites = await nodeOf(white, giveTime);
  for (let tries = 0; (await nodeOf(black, giveTime)) === whites; tries++) {
    assert.ok(tries < 20);
    if (tries % 2 === 1) await black.evaluate(() => fetch("/healthz"));
    await black.reload();
  }
  await play([white, black], "f1c4 b8c6");

  const trust = { SSL_CERT_FILE: join(nodes[0].data, "fullchain.pem") };
  for (const bot of ["Ada", "Bit"]) {
    const token = execFileSync(BINARY, ["bot", "add", bot, "--database", `${POSTGRES}/${name}`]);
    t.after(runManualBot(`https://127.0.0.1:${port}`, String(token).trim(), trust));
  }
  const watchBots = async () => {
    await eventually(async () => (await api(white, "GET", "/opponents")).bots.length, 2);
    const { id } = await api(white, "POST", "/tables", {
      game: "tictactoe",
      first: "bot:Ada",
      second: "bot:Bit",
    });
    const isPlayedOut = ({ stage, moves }) => stage === "over" && moves.length >= 5;
    await eventually(async () => isPlayedOut(await api(white, "GET", `/tables/${id}`)), true);
  };
  await watchBots();

  await nodes[whites].kill();
  await play([white, black], "d1h5 g8f6 h5f7");
  for (const page of [white, black]) await sees(page, "#status", /White wins/);
  await watchBots();
  assert.deepEqual(nodes[0].faults, []);
});
