/** What can be asked about a table in the box where moves are typed. */

/** @import { Board } from "../board/board.js" */
/** @import { Side } from "../types.js" */
/** @import { Session } from "./session.js" */

import { describePly } from "../announcing.js";
import { describeCell, describeCells, describePieces, listed, spelled } from "../board/words.js";
import { say } from "../strings.js";
import { opposite, SIDES } from "../types.js";
import { describeScore } from "./announcer.js";
import { clockFace, timeLeft } from "./time.js";

/**
 * @param {Session} session
 * @param {Board} board
 * @returns {Record<string, ((about: string) => string) | undefined>}
 */
export function questions(session, board) {
  /**
   * @param {Side} side
   * @param {string} value
   */
  const ofSide = (side, value) => say("labelled", { label: session.table.seats[side].side_name, value });
  /** @param {string[]} clauses */
  const joined = (clauses) => listed(clauses, say("clause-separator"));

  /** @param {string} about A column, a row or a square. */
  const scan = (about) => {
    const { geometry, placement } = board;
    const cells = [...placement.keys()];
    const square = cells.find((cell) => geometry.name(cell) === about);
    const line = cells.filter((cell) => geometry.labels(cell).includes(about));
    if (square !== undefined) return describeCell(board, square);
    return line.length > 0 ? describeCells(board, line) : say("scan-what");
  };

  /** @param {Side} side */
  const player = (side) => {
    const { name, away } = session.table.seats[side];
    return ofSide(side, listed(away ? [name, say("seat-away")] : [name]));
  };

  return {
    scan,
    rank: scan,
    file: scan,
    row: scan,
    column: scan,
    pieces: (letter) => joined(describePieces(board, letter)),
    moves: () => spelled(listed(session.table.options.map(({ notation }) => notation))),
    score: () => describeScore(session) || listed([]),
    turn: () => joined([session.table.status, session.table.reason ?? ""].filter(Boolean)),
    opponent: () =>
      joined((session.mySides.length === 1 ? session.mySides.map(opposite) : SIDES).map(player)),
    last() {
      const ply = session.plies[session.shownPlies - 1];
      return ply ? describePly(session.table, ply) : say("no-moves-yet");
    },
    clock() {
      const times = SIDES.flatMap((side) => {
        const time = timeLeft(session, side);
        return time ? [ofSide(side, clockFace(time.left))] : [];
      });
      return times.length > 0 ? joined(times) : say("untimed");
    },
  };
}
