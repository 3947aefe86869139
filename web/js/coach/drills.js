/** The page on which mistakes are drilled. */

/** @import { MoveOption, Picture, Side } from "../types.js" */

import { announce } from "../announcing.js";
import { request } from "../api.js";
import { Board } from "../board/board.js";
import { applied, candidatesOf, cellsOf, optionFor } from "../board/effects.js";
import { makePlayable } from "../board/playable.js";
import { describePieces } from "../board/words.js";
import { find, setLines, setText } from "../dom.js";
import { onTypedMove, showRefusal } from "../feedback.js";
import { describeDue } from "./due.js";

/** @typedef {{id: string, title: string, task: string, turn: Side, picture: Picture, options: MoveOption[]}} Drill */
/** @typedef {{right: boolean, message: string, line: MoveOption[], line_text: string, source: string | null}} Judgement */

/** How long each move of a line is shown before the next. */
const STEP_MS = 800;

const part = (/** @type {string} */ id) => find(`#${id}`, HTMLElement);
/** @type {{drill: Drill, board: Board, input: ReturnType<typeof makePlayable>} | null} */
let current = null;
let playing = 0;

async function next() {
  const { drill, ...count } = await request("GET", "/drills");
  setText(part("due"), describeDue(count));
  find(".drills", HTMLElement).toggleAttribute("data-empty", !drill);
  part("drill").hidden = !drill;
  find(".stage", HTMLElement).hidden = !drill;
  if (!drill) return announce(describeDue(count));
  // A board keeps to one game, and the next drill may be another's.
  const board = new Board();
  find("ply-board", Board).replaceWith(board);
  board.show(drill.picture);
  const input = makePlayable(board, (gesture) => {
    const option = gesture && optionFor(drill.options, gesture);
    if (option) attempt(option.id, [option]).catch(showRefusal);
  });
  current = { drill, board, input };
  setText(part("drill-game"), drill.title);
  setText(part("task"), drill.task);
  announce(`${drill.title}. ${drill.task}`);
  begin();
}

function begin() {
  showLine([]);
  showJudgement(null);
}

/**
 * @param {string | null} move None gives up.
 * @param {MoveOption[]} [known] The move in full, to show while it is judged.
 */
async function attempt(move, known = []) {
  showLine(known);
  try {
    /** @type {Judgement} */
    const judgement = await request("POST", `/drills/${current?.drill.id}`, { move });
    showJudgement(judgement);
    replay(judgement.line, 1);
  } catch (error) {
    begin();
    throw error;
  }
  setText(part("due"), describeDue(await request("GET", "/drills")));
}

/**
 * @param {MoveOption[]} line
 * @param {number} plies
 */
function replay(line, plies) {
  showLine(line.slice(0, plies));
  if (plies < line.length) playing = setTimeout(() => replay(line, plies + 1), STEP_MS);
}

/** @param {MoveOption[]} line */
function showLine(line) {
  clearTimeout(playing);
  if (!current) return;
  const [{ drill, board, input }, isOpen] = [current, line.length === 0];
  const { picture } = drill;
  const later = {
    ...picture,
    board: line.reduce((before, { effects }) => applied(before, effects), picture.board),
    last_move: cellsOf(line.findLast(({ gestures }) => gestures.length > 0)),
    marks: isOpen ? picture.marks : [],
  };
  board.show(later, picture.layout.sliding && drill.turn === "second");
  input.offer({
    side: isOpen ? drill.turn : null,
    candidates: isOpen ? candidatesOf(drill.options) : [],
    isPremove: false,
    premove: null,
  });
  setLines(part("piece-list"), describePieces(board));
}

/** @param {Judgement | null} judgement */
function showJudgement(judgement) {
  const isOver = Boolean(judgement?.source);
  const hadFocus = part("drill-buttons").contains(document.activeElement);
  part("judgement").dataset.label = judgement?.right ? "right" : isOver ? "" : "mistake";
  setText(find("#judgement p", HTMLElement), judgement?.message ?? "");
  setText(find("#judgement .muted", HTMLElement), judgement?.line_text ?? "");
  part("retry").hidden = !judgement || isOver;
  part("give-up").hidden = isOver;
  part("next").hidden = !isOver;
  part("source").hidden = !isOver;
  part("source").setAttribute("href", judgement?.source ?? "/");
  if (judgement) part("drill-buttons").scrollIntoView({ block: "nearest" });
  if (isOver) part("next").focus();
  else if (hadFocus) find(".stage .cell[tabindex='0']", HTMLElement).focus({ preventScroll: true });
}

part("retry").onclick = begin;
part("give-up").onclick = () => attempt(null).catch(showRefusal);
part("next").onclick = () => next().catch(showRefusal);
onTypedMove(attempt);
next().catch(showRefusal);
