/** What a person does and sees in a browser that WebDriver drives. */

import { By } from "selenium-webdriver";
import { eventually } from "../browser/player.js";

/** Runs in the page. It keeps uncaught exceptions and policy violations, across loads. */
function recordFaults() {
  if (window.isRecordingFaults) return;
  window.isRecordingFaults = true;
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, ({ message, reason, violatedDirective }) => {
      sessionStorage.faults = `${sessionStorage.faults ?? ""}${message ?? reason ?? violatedDirective}\n`;
    });
  }
}

export class Visitor {
  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** Calls a function in the page. */
  run(script, ...values) {
    return this.driver.executeScript(`(${recordFaults})(); return (${script})(...arguments);`, ...values);
  }

  async open(url) {
    await this.driver.get(url);
    // WebKit's driver can return before the scripts have run.
    await eventually(() => this.run(() => document.readyState), "complete");
  }

  /** Forgets the site, and gives the faults that its pages had. */
  async leave() {
    const faults = await this.run(() => sessionStorage.faults ?? "");
    await this.driver.manage().deleteAllCookies();
    await this.driver.get("about:blank");
    return faults;
  }

  /** Makes a table and goes to it. */
  async sitDown(order) {
    const create = async (body) => (await fetch("/api/tables", { method: "POST", body })).json();
    const { id } = await this.run(create, JSON.stringify({ first: "me", second: "me", ...order }));
    await this.open(new URL(`/t/${id}`, await this.driver.getCurrentUrl()).href);
  }

  /** The texts of the visible elements that match a selector. */
  texts(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => element.getClientRects().length > 0)
        .map((element) => element.textContent.trim());
    return this.run(read, selector);
  }

  /** Waits for those texts, joined by spaces, to equal or match what is expected. */
  sees(selector, expected, patience) {
    return eventually(async () => (await this.texts(selector)).join(" "), expected, patience);
  }

  /** Waits until an element is shown, or until none is. */
  shows(selector, isShown = true, patience = undefined) {
    return eventually(async () => (await this.texts(selector)).length > 0, isShown, patience);
  }

  async find(selector) {
    await this.shows(selector);
    return this.driver.findElement(By.css(selector));
  }

  async click(selector) {
    await (await this.find(selector)).click();
  }

  /** Presses keys, wherever the focus is. */
  press(...keys) {
    return this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
  }

  /** Plays a move by its id once it is this page's turn: with clicks, or with a drag. */
  async play(id, { isDragged = false } = {}) {
    await this.shows(".stage ply-board:not([data-locked], [data-premoving])");
    const actions = this.driver.actions({ async: true });
    const squares = id.match(/[a-z]\d+/g);
    for (const [index, name] of squares.entries()) {
      actions.move({ origin: await this.find(`.stage [data-square="${name}"]`) });
      if (!isDragged || index === 0) actions.press();
      if (!isDragged || index > 0) actions.release();
    }
    await actions.perform();
  }

  /** The piece that is drawn over a square, at the square's size. */
  pieceOn(name) {
    const read = (name) => {
      const cell = document.querySelector(`.stage [data-square="${name}"]`).getBoundingClientRect();
      const covers = (piece) => {
        const box = piece.getBoundingClientRect();
        return ["left", "right", "top", "bottom"].every(
          (side) => Math.abs(box[side] - cell[side]) < cell.width / 25,
        );
      };
      return [...document.querySelectorAll(".stage .piece")].find(covers)?.dataset.piece ?? null;
    };
    return this.run(read, name);
  }

  style(selector, property) {
    const read = (selector, property) => getComputedStyle(document.querySelector(selector))[property];
    return this.run(read, selector, property);
  }
}
