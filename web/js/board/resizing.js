/** @import { Board } from "./board.js" */

import { element } from "../dom.js";
import { preferences, setPreference } from "../preferences.js";

const SMALLEST_PERCENT = 60;

/**
 * Gives a board a corner to drag. The settings have a slider that does the same by keyboard.
 * @param {Board} board
 */
export function enableResizing(board) {
  const grip = element("span", { class: "grip", "aria-hidden": "true" });
  board.append(grip);
  grip.onpointerdown = (press) => {
    const percentPerPixel = Number(preferences.size) / board.offsetWidth;
    const before = Number(preferences.size);
    grip.setPointerCapture(press.pointerId);
    grip.onpointermove = ({ clientX, clientY }) => {
      const growth = (clientX - press.clientX + clientY - press.clientY) * percentPerPixel;
      setPreference("size", String(Math.round(Math.min(100, Math.max(SMALLEST_PERCENT, before + growth)))));
    };
  };
  grip.onlostpointercapture = () => {
    grip.onpointermove = null;
  };
}
