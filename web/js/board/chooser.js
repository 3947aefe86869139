/** @import { Gesture } from "../types.js" */
/** @import { Board } from "./board.js" */

import { element } from "../dom.js";
import { say } from "../strings.js";
import { place } from "./geometry.js";
import { pieceElement } from "./pieces.js";

/** Asks which of the gestures that share two cells is meant, at the cell where they end. */
export class Chooser {
  #board;
  #veil = element("span", { class: "chooser", role: "dialog", "aria-label": say("choose-piece") });
  /** @type {Element | null} */
  #focusedBefore = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    // The mouse must not take the focus from the buttons, which hear Escape.
    this.#veil.onmousedown = (event) => event.preventDefault();
  }

  /**
   * @param {Gesture[]} gestures
   * @param {(chosen: Gesture | null) => void} answer
   */
  open(gestures, answer) {
    const { geometry, field } = this.#board;
    const { x, y } = geometry.spot(gestures[0].to);
    const inward = y < geometry.height / 2 ? 1 : -1;
    /** @param {Gesture | null} chosen */
    const finish = (chosen) => {
      this.close();
      answer(chosen);
    };
    // The press that opened this is still to end in a click, which must choose nothing.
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
    this.#veil.onpointerdown = () => {
      wasPressed = true;
    };
    this.#veil.onclick = (event) => wasPressed && event.target === this.#veil && finish(null);
    this.#veil.onkeydown = (event) => {
      if (event.key === "Escape") finish(null);
      const step = { ArrowDown: inward, ArrowUp: -inward, Tab: event.shiftKey ? -1 : 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const focused = buttons.findIndex((button) => button.matches(":focus"));
      buttons.at((focused + step) % buttons.length)?.focus();
    };
    this.#focusedBefore = document.activeElement;
    this.#veil.replaceChildren(...buttons);
    field.append(this.#veil);
    buttons[0].focus({ preventScroll: true });
  }

  close() {
    const hadFocus = this.#veil.contains(document.activeElement);
    this.#veil.remove();
    if (hadFocus && this.#focusedBefore instanceof HTMLElement)
      this.#focusedBefore.focus({ preventScroll: true });
  }
}
