/** A real server and a real Chromium for each test. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const BINARY = process.env.PLYWOOD_BINARY ?? "target/debug/plywood";
/** A name that the browser maps to loopback, and so an origin that it doesn't treat as secure. */
export const CLUB_HOST = "club.test";
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 30_000;

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1`,
    ],
  });
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A server with a store of its own, and the people who visit it. */
export class Site {
  data = mkdtempSync(join(tmpdir(), "plywood-"));
  /** What the server has printed. */
  log = "";
  /** Uncaught exceptions and policy violations in any page. */
  faults = [];
  #browser;
  #process;
  #contexts = [];

  constructor(browser, host = "127.0.0.1") {
    this.#browser = browser;
    this.host = host;
  }

  get url() {
    return `http://${this.host}:${this.port}`;
  }

  async start(more = []) {
    this.port ??= await freePort();
    const named = this.host === CLUB_HOST ? ["--public-url", this.url] : [];
    const options = ["--listen", `127.0.0.1:${this.port}`, "--data", this.data, ...named, ...more];
    this.#process = spawn(BINARY, ["serve", ...options], { stdio: ["ignore", "ignore", "pipe"] });
    await new Promise((resolve, reject) => {
      this.#process.stderr.on("data", (text) => {
        this.log += text;
        resolve();
      });
      this.#process.on("error", reject);
    });
    assert.equal(this.#process.exitCode, null, this.log);
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** A page in a browser that has never been here. */
  async visitor(path = "/", options = DESKTOP) {
    const context = await this.#browser.newContext({ baseURL: this.url, ...options });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (fault) => this.faults.push(fault.error().stack));
    context.on(
      "console",
      (line) => line.text().includes("Content Security") && this.faults.push(line.text()),
    );
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  async close() {
    for (const context of this.#contexts) await context.close();
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}

let browser;

/** A test that is given a running site, and fails on any fault in a page or on the server. */
export function siteTest(name, body, { host } = {}) {
  if (!browser) {
    browser = launch();
    after(async () => (await browser).close());
  }
  test(name, { timeout: 240_000 }, async () => {
    const site = new Site(await browser, host);
    await site.start();
    try {
      await body(site);
      assert.deepEqual(site.faults, []);
      assert.doesNotMatch(site.log, /panicked|ERROR/);
    } finally {
      await site.close();
    }
  });
}
