/**
 * The rule that every control can be reached, and a test that applies it to each state of a tour through some
 * pages, on three small screens and in every language.
 */

import assert from "node:assert/strict";
import { siteTest } from "./harness.js";

const SCREENS = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1366, height: 650 },
];
const LANGUAGES = ["en", "ru", "ja"];

/**
 * A test of the pages that a tour leads through. The tour runs once in each language, so it finds elements by
 * selectors and not by their words. It is given:
 * - `site`, and `options` for its visitors;
 * - `check(page, state)`, which applies the rule to what the page shows now;
 * - `act(page, selector)`, which presses a control by keyboard. The next check requires a focused element.
 */
export function reachTest(name, tour) {
  siteTest(`every control can be reached: ${name}`, async (site) => {
    const faults = [];
    const run = (locale) => {
      const check = async (page, state) => {
        // Resizing is the slow part, so the screen that the page has already comes first.
        const first = SCREENS.findIndex(({ width }) => width === page.viewportSize().width);
        for (const screen of [...SCREENS.slice(first), ...SCREENS.slice(0, first)]) {
          await page.setViewportSize(screen);
          const where = `${state}, ${locale}, ${screen.width}x${screen.height}`;
          faults.push(...(await page.evaluate(findFaults, state)).map((fault) => `${where}: ${fault}`));
        }
      };
      const options = { locale, viewport: SCREENS.at(-1), hasTouch: true, reducedMotion: "reduce" };
      return tour({ site, options, check, act });
    };
    await Promise.all(LANGUAGES.map(run));
    assert.equal(faults.length, 0, `\n${faults.sort().join("\n")}`);
  });
}

async function act(page, selector) {
  await page.evaluate(() => Object.assign(window, { mustHaveFocus: true }) && null);
  await page.locator(selector).first().press("Enter");
}

/** Runs in the page, so it can use nothing outside itself. */
function findFaults(state) {
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const SLACK = 1.5;
  const faults = [];
  const scope = document.activeElement.closest(":modal") ?? document.querySelector(":modal") ?? document.body;
  const chain = (element) =>
    element ? [element, ...(element.matches(":modal") ? [] : chain(element.parentElement))] : [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const describe = (element) => {
    const words = element.getAttribute("aria-label") ?? element.textContent.trim();
    return `<${element.localName}${element.id ? `#${element.id}` : ""}> ${words.slice(0, 40)}`;
  };
  /** Whether a box hides what overflows it, and a person can't scroll there. */
  const clips = (element, overflow) => ["hidden", "clip"].includes(getComputedStyle(element)[overflow]);

  if (window.mustHaveFocus && document.activeElement === document.body) faults.push("the focus is lost");
  window.mustHaveFocus = false;
  for (const box of new Set([document.documentElement, scope]))
    if (box.scrollWidth > box.clientWidth + SLACK) faults.push(`<${box.localName}> overflows sideways`);

  if (window.lastCheck?.state !== state) window.lastCheck = { state, wasShown: new Map() };
  const { wasShown } = window.lastCheck;
  for (const control of scope.querySelectorAll(CONTROLS)) {
    if (wasShown.get(control) === !isShown(control) && !control.closest(".large-screens-only"))
      faults.push(`${describe(control)} is shown on only some screens`);
    wasShown.set(control, isShown(control));
  }

  const controls = [...scope.querySelectorAll(CONTROLS)].filter(isShown);
  for (const control of controls) {
    control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    // A script can scroll a clipping box, but a person can't.
    for (const box of chain(control.parentElement)) {
      if (clips(box, "overflowY")) box.scrollTop = 0;
      if (clips(box, "overflowX")) box.scrollLeft = 0;
    }
    const { x, y, width, height } = control.getClientRects()[0];
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit)) faults.push(`${describe(control)} can't be clicked`);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of controls.filter((control) => control.matches("select, input[placeholder]"))) {
    const { font } = getComputedStyle(field, field.placeholder ? "::placeholder" : null);
    const [text, arrow] = field.placeholder
      ? [field.placeholder, 0]
      : [field.selectedOptions?.[0]?.text ?? "", 16];
    const own = getComputedStyle(field);
    const padding = Number.parseFloat(own.paddingLeft) + Number.parseFloat(own.paddingRight);
    ruler.font = font;
    if (ruler.measureText(text).width > field.clientWidth - padding - arrow + SLACK)
      faults.push(`“${text}” is cut off in its field`);
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement) || parentElement.closest("textarea, select, svg")) continue;
    const boxes = chain(parentElement);
    const isForScreenReaders = boxes.some((box) => getComputedStyle(box).clipPath === "inset(50%)");
    if (isForScreenReaders) continue;
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    for (const box of boxes) {
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isOutSideways = text.left < left - SLACK || text.right > right + SLACK;
      // A line's box may be a little taller than its letters.
      const isOutVertically = text.top < top - 4 * SLACK || text.bottom > bottom + 4 * SLACK;
      const isButton = box.matches("button, .button, .control, .segments label");
      if (
        (isOutSideways && (isButton || clips(box, "overflowX"))) ||
        (isOutVertically && (isButton || clips(box, "overflowY")))
      )
        faults.push(`“${data.trim().slice(0, 40)}” is cut off`);
      // What is outside a box that scrolls can be scrolled into it.
      if (["auto", "scroll"].includes(getComputedStyle(box).overflowY)) break;
    }
  }
  return [...new Set(faults)];
}
