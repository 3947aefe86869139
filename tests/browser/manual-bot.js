/** The bot that the manual prints. */

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";

const [, PROGRAM] = readFileSync("docs/bots.md", "utf8").match(/```python\n(.*?)```/s);

/** Gives the function that ends it. */
export function runManualBot(url, token, environment = {}) {
  const env = { ...process.env, no_proxy: "*", ...environment };
  const bot = spawn("python3", ["-c", PROGRAM, url, token], { env, stdio: "ignore" });
  return () => bot.kill();
}
