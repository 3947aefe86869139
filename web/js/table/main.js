/** The game page. */

import { announce } from "../announcing.js";
import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { BoardKeys } from "../board/keyboard.js";
import { usePointer } from "../board/pointer.js";
import { useResizing } from "../board/resizing.js";
import { useSketching } from "../board/sketching.js";
import { describePieces } from "../board/words.js";
import { embedded, find, setLines } from "../dom.js";
import { useExport } from "../export.js";
import { showRefusal } from "../feedback.js";
import { followPreferences } from "../preferences.js";
import { useStepping } from "../stepping.js";
import { say } from "../strings.js";
import { opposite } from "../types.js";
import { announceNews, announcePlace } from "./announcer.js";
import { Controls } from "./controls.js";
import { Hint } from "./hint.js";
import { Invitation } from "./invitation.js";
import { MoveList } from "./moves.js";
import { SeatBar } from "./seat.js";
import { Session } from "./session.js";
import { Soundtrack } from "./soundtrack.js";
import { Status } from "./status.js";
import { tell, useTyping } from "./typing.js";

const TICK_MS = 50;

const page = find(".table", HTMLElement);
const session = new Session(embedded(page, "table"), {
  onChange: render,
  onRefusal: showRefusal,
  onOwnMove: (move) => soundtrack.onOwnMove(move),
  onNews(before) {
    announceNews(session, before);
    soundtrack.onNews(before);
    const { rematch, is_maker } = session.table;
    if (rematch && !before.rematch && (is_maker || session.mySides.length > 0))
      location.assign(`/t/${rematch}`);
  },
});
const soundtrack = new Soundtrack(session);
let isFlippedByHand = false;

const board = find("ply-board", Board);
showBoard();
board.grid.setAttribute("aria-labelledby", "board-heading");
board.grid.setAttribute("aria-describedby", "board-hint");
const input = new BoardInput(board, (gesture) => session.gesture(gesture), announce);
const keys = new BoardKeys(board, input, tell);
usePointer(board, input);
useSketching(board, input);
useResizing(board);
useExport(session.table, () => session.shownPlies);
useStepping(board, {
  flip,
  start: () => browse(0),
  back: () => browse(session.shownPlies - 1),
  forward: () => browse(session.shownPlies + 1),
  end: () => browse(session.plies.length),
});
const hint = new Hint(session, board);
useTyping(session, board, { flip, board: () => keys.focus(), hint: () => hint.ask() });

const bars = { top: new SeatBar("top", session), bottom: new SeatBar("bottom", session) };
const status = new Status(session);
const panels = [status, hint, new MoveList(session), new Controls(session), new Invitation(session)];

/** @param {number} plies */
function browse(plies) {
  session.browse(plies);
  announcePlace(session);
}

function flip() {
  isFlippedByHand = !isFlippedByHand;
  render();
  announce(say("board-flipped"));
}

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
  setLines(find("#piece-list", HTMLElement), describePieces(board));
}

followPreferences(render);
if (session.mySides.length === 1 && session.plies.length === 0)
  announce(say("join-side", { side: session.table.seats[session.mySides[0]].side_name }));
if (session.table.clock) {
  setInterval(() => {
    for (const panel of [bars.top, bars.bottom, status, soundtrack]) panel.tick();
  }, TICK_MS);
}
