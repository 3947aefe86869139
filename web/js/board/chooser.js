/** @import { Gesture } from "#api" */
/** @import { Board } from "./board.js" */

import { element } from "../dom.js";
import { say } from "../strings.js";
import { place } from "./geometry.js";
import { pieceElement } from "./pieces.js";

/** Asks which piece is meant when several gestures share their cells, as in a promotion. */
export class Chooser {
  #board;
  #overlay = element("span", { class: "chooser", role: "dialog", "aria-label": say("choose-piece") });
  /** @type {Element | null} */
  #focusedBefore = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    // The mouse must not take the focus from the buttons, which handle Escape.
    this.#overlay.onmousedown = (event) => event.preventDefault();
  }

  /**
   * @param {Gesture[]} gestures
   * @param {(chosen: Gesture | null) => void} answer
   */
  open(gestures, answer) {
    const { geometry, field } = this.#board;
    const { x, y } = geometry.point(gestures[0].to);
    const inward = y < geometry.height / 2 ? 1 : -1;
    /** @param {Gesture | null} chosen */
    const finish = (chosen) => {
      this.close();
      answer(chosen);
    };
    // The press that opened the chooser ends in a click, which must not count as a choice.
    let wasPressed = false;
    const buttons = [...gestures, null].map((gesture, index) => {
      const choice = gesture?.choice;
      const label = choice ? geometry.layout.pieces[choice].name : say("choose-cancel");
      const button = element(
        "button",
        { type: "button", "aria-label": label },
        choice ? pieceElement(choice) : "×",
      );
      place(button, { x, y: y + index * inward });
      button.onclick = (event) => (wasPressed || event.detail === 0) && finish(gesture);
      return button;
    });
    this.#overlay.onpointerdown = () => {
      wasPressed = true;
    };
    this.#overlay.onclick = (event) => wasPressed && event.target === this.#overlay && finish(null);
    this.#overlay.onkeydown = (event) => {
      if (event.key === "Escape") finish(null);
      const step = { ArrowDown: inward, ArrowUp: -inward, Tab: event.shiftKey ? -1 : 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const focused = buttons.findIndex((button) => button.matches(":focus"));
      buttons.at((focused + step) % buttons.length)?.focus();
    };
    this.#focusedBefore = document.activeElement;
    this.#overlay.replaceChildren(...buttons);
    field.append(this.#overlay);
    buttons[0].focus({ preventScroll: true });
  }

  close() {
    const hadFocus = this.#overlay.contains(document.activeElement);
    this.#overlay.remove();
    if (hadFocus && this.#focusedBefore instanceof HTMLElement)
      this.#focusedBefore.focus({ preventScroll: true });
  }
}
