/** What can be asked about a table in the box where moves are typed. */

/** @import { Board } from "../board/board.js" */
/** @import { Side } from "#api" */
/** @import { TableClient } from "./client.js" */

import { describePly } from "../announcements.js";
import {
  describeCell,
  describeCells,
  describePieces,
  joinList,
  spellSquares,
} from "../board/descriptions.js";
import { formatClock, timeLeft } from "../clock.js";
import { opposite, SIDES } from "../sides.js";
import { say } from "../strings.js";
import { describeScore } from "./announcer.js";

/**
 * @param {TableClient} client
 * @param {Board} board
 * @returns {Record<string, (about: string) => string>}
 */
export function questions(client, board) {
  /**
   * @param {Side} side
   * @param {string} value
   */
  const ofSide = (side, value) => say("labelled", { label: client.table.seats[side].side_name, value });
  /** @param {string[]} clauses */
  const joined = (clauses) => joinList(clauses, say("clause-separator"));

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
    const { name, away } = client.table.seats[side];
    return ofSide(side, joinList(away ? [name, say("seat-away")] : [name]));
  };

  return {
    scan,
    rank: scan,
    file: scan,
    row: scan,
    column: scan,
    pieces: (letter) => joined(describePieces(board, letter)),
    moves: () => spellSquares(joinList(client.table.options.map(({ notation }) => notation))),
    score: () => describeScore(client) || joinList([]),
    turn: () => joined([client.table.status, client.table.reason ?? ""].filter(Boolean)),
    opponent: () => joined((client.mySides.length === 1 ? client.mySides.map(opposite) : SIDES).map(player)),
    last() {
      const ply = client.plies[client.shownPlies - 1];
      return ply ? describePly(client.table, ply) : say("no-moves-yet");
    },
    clock() {
      const times = SIDES.flatMap((side) => {
        const time = timeLeft(client, side);
        return time ? [ofSide(side, formatClock(time.left))] : [];
      });
      return times.length > 0 ? joined(times) : say("untimed");
    },
  };
}
