/** Starts Firefox or WebKit under WebDriver. Playwright drives only its own builds of them. */

import { execFileSync } from "node:child_process";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import { freePort } from "../browser/harness.js";

/** Each gives a driver, and a function that ends the browser. */
export const BROWSERS = {
  async Firefox() {
    const binary = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"]).toString().trim();
    const driver = await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(new firefox.Options().setBinary(binary).addArguments("--headless"))
      .setFirefoxService(
        new firefox.ServiceBuilder(process.env.GECKODRIVER ?? "target/tools/bin/geckodriver"),
      )
      .build();
    return { driver, quit: () => driver.quit() };
  },

  /** WebKitGTK has no headless mode, so it needs a display. */
  async WebKit() {
    const port = await freePort();
    const options = { port, loopback: true, args: [`--port=${port}`] };
    const service = new remote.DriverService("WebKitWebDriver", options);
    try {
      const driver = await new Builder()
        .usingServer(await service.start())
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      return { driver, quit: () => driver.quit().finally(() => service.kill()) };
    } catch (error) {
      await service.kill();
      throw error;
    }
  },
};
