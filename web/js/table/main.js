/** The game page. */

import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { useKeyboard } from "../board/keyboard.js";
import { usePointer } from "../board/pointer.js";
import { embedded, find } from "../dom.js";
import { showRefusal } from "../feedback.js";
import { opposite } from "../types.js";
import { announceNews } from "./announcer.js";
import { Controls } from "./controls.js";
import { Invitation } from "./invitation.js";
import { MoveList } from "./moves.js";
import { SeatBar } from "./seat.js";
import { Session } from "./session.js";
import { Status } from "./status.js";

const TICK_MS = 50;

const page = find(".table", HTMLElement);
const session = new Session(embedded(page, "table"), {
  onChange: render,
  onRefusal: showRefusal,
  onNews(before) {
    announceNews(session, before);
    const { rematch, is_maker } = session.table;
    if (rematch && !before.rematch && (is_maker || session.mySides.length > 0))
      location.assign(`/t/${rematch}`);
  },
});
let isFlippedByHand = false;

const board = find("ply-board", Board);
showBoard();
board.grid.setAttribute("aria-labelledby", "board-heading");
const input = new BoardInput(board, (gesture) => session.gesture(gesture));
usePointer(board, input);
useKeyboard(board, input);

const bars = { top: new SeatBar("top", session), bottom: new SeatBar("bottom", session) };
const status = new Status(session);
const moves = new MoveList(session, () => {
  isFlippedByHand = !isFlippedByHand;
  render();
});
const panels = [status, moves, new Controls(session), new Invitation(session)];

function bottomSide() {
  const mine = session.mySides[0] ?? "first";
  return isFlippedByHand ? opposite(mine) : mine;
}

function showBoard() {
  // A board without home edges is the same way up for both sides.
  board.show(session.picture, session.layout.sliding ? bottomSide() === "second" : isFlippedByHand);
}

function render() {
  showBoard();
  input.offer(session.turn);
  bars.top.render(opposite(bottomSide()));
  bars.bottom.render(bottomSide());
  for (const panel of panels) panel.render();
}

render();
if (session.table.clock) {
  setInterval(() => {
    for (const panel of [bars.top, bars.bottom, status]) panel.tick();
  }, TICK_MS);
}
