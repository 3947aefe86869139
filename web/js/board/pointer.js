/** @import { Cell } from "#api" */
/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./input.js" */

import { place } from "./geometry.js";
import { pieceElement } from "./pieces.js";

/** A press becomes a drag after this many pixels. */
const DRAG_START = 3;
/** A tap can miss a cell narrower than this many pixels, so there it needs a second tap. */
const FINGER_WIDTH = 30;

/**
 * Lets a mouse, a finger or a pen play, by clicking or by dragging.
 * @param {Board} board
 * @param {BoardInput} input
 */
export function enablePointer(board, input) {
  const { grid } = board;
  /** @type {PointerEvent | null} The press before the next click. A screen reader clicks without one. */
  let press = null;

  grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press = event;
    const cell = board.cellUnder(event);
    // A piece is picked up at once; a placement waits for the click, so that a finger can scroll.
    if (cell === null || !board.geometry.layout.sliding) return;
    const wasSelected = input.selected === cell;
    if (!wasSelected) input.press(cell, event);
    if (input.selected === cell) drag(board, input, { cell, press: event, wasSelected });
  });

  grid.addEventListener("click", (event) => {
    const cell = event.target instanceof HTMLElement ? board.cells.indexOf(event.target) : -1;
    const isHandled = press !== null && event.detail > 0 && board.geometry.layout.sliding;
    const isImprecise = press?.pointerType === "touch" && board.cells[0].offsetWidth < FINGER_WIDTH;
    press = null;
    if (cell >= 0 && !isHandled) input.press(cell, { isImprecise });
  });

  // The arrow keys stay with the move list, unless the board is entered by keyboard.
  grid.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement && !document.activeElement.closest(".chooser"))
      document.activeElement.blur();
  });
  grid.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") input.hover(board.cellUnder(event));
  });
  grid.addEventListener("pointerleave", () => input.hover(null));
}

/**
 * Follows a press on a piece until it ends, as a click or as a drop.
 * @param {Board} board
 * @param {BoardInput} input
 * @param {{cell: Cell, press: PointerEvent, wasSelected: boolean}} start
 */
function drag(board, input, { cell, press, wasSelected }) {
  const piece = board.pieces.at(cell);
  if (!piece) return;
  const ghost = pieceElement(piece.dataset.piece ?? "");
  ghost.classList.add("ghost");
  const listening = new AbortController();

  /** @param {PointerEvent} event */
  const end = (event) => {
    listening.abort();
    const wasDragged = ghost.isConnected;
    ghost.remove();
    piece.classList.remove("dragged");
    const target = event.type === "pointerup" ? board.cellUnder(event) : null;
    if (board.pieces.at(cell) === piece) place(piece, board.geometry.point(cell));
    if (input.selected !== cell) return;
    if (wasDragged && target !== null && target !== cell) input.drop(target, event);
    else if (wasSelected || target !== cell) input.select(null);
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    // The piece may be captured, or the move cancelled, during the drag.
    if (input.selected !== cell) return end(event);
    if (!ghost.isConnected) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_START) return;
      place(ghost, board.geometry.point(cell));
      piece.before(ghost);
      piece.classList.add("dragged");
    }
    const { x, y } = board.pointUnder(event);
    place(piece, { x: x - 0.5, y: y - 0.5 });
    input.hover(board.cellUnder(event));
  };

  for (const kind of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    const handle = kind === "pointermove" ? follow : end;
    document.addEventListener(kind, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: listening.signal,
    });
  }
}
