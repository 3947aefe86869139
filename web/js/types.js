/** The API's shapes, as `/api/openapi.json` describes them. */

/** @typedef {"first" | "second"} Side */
/**
 * @template T
 * @typedef {{first: T, second: T}} BySide
 */
/** @typedef {number} Cell In reading order on the unflipped board. */
/** @typedef {(string | null)[]} Placement The id of the piece on each cell. */
/** @typedef {{name: string, side: Side, letter: string, place: number}} Piece */
/**
 * @typedef {object} Layout
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {string} theme
 * @property {boolean} sliding
 * @property {Record<string, Piece>} pieces
 */
/** @typedef {{from?: Cell, to: Cell, choice?: string}} Gesture */
/** @typedef {{from: [Cell, string] | null, to: [Cell, string] | null}} Effect */
/** @typedef {{id: string, notation: string, gestures: Gesture[], effects: Effect[]}} MoveOption */
/** @typedef {{cell: Cell, kind: string}} Mark */
/** @typedef {{count?: number, captured?: string[], lead?: number}} Tally */
/** @typedef {{marks: Mark[], tally: BySide<Tally>}} Scene */
/** @typedef {MoveOption & {side: Side, number: number, spoken: string, scene: Scene}} Ply */
/** @typedef {{layout: Layout, board: Placement, last_move: Cell[], marks: Mark[]}} Picture */
/** @typedef {{player: string, name: string, side_name: string, emblem: string, yours: boolean, away: boolean}} Seat */
/**
 * @typedef {object} Clock
 * @property {string} control
 * @property {number} base_ms
 * @property {BySide<number>} remaining_ms
 * @property {Side | null} running
 * @property {number | null} abort_in_ms
 * @property {number | null} claim_in_ms
 */
/** @typedef {{kind: "draw" | "takeback" | "rematch", by: Side, version: number, text: string}} Offer */
/** @typedef {"open" | "playing" | "over"} Stage */
/**
 * @typedef {object} Table
 * @property {string} id
 * @property {number} version
 * @property {number} board_version
 * @property {string} game
 * @property {string} position
 * @property {string[]} moves
 * @property {Side | null} turn
 * @property {{winner: Side | null, reason: string} | null} outcome
 * @property {Stage} stage
 * @property {string} title
 * @property {string} status
 * @property {string | null} reason
 * @property {BySide<Seat>} seats
 * @property {boolean} is_maker
 * @property {boolean} solo
 * @property {boolean} paused
 * @property {boolean} elsewhere
 * @property {Clock | null} clock
 * @property {Offer[]} offers
 * @property {{version: number, text: string} | null} notice
 * @property {string[]} can
 * @property {{url: string, code: string, reachable: boolean} | null} invitation
 * @property {string | null} rematch
 * @property {Layout} [layout]
 * @property {Placement} board
 * @property {Scene} opening
 * @property {number} plies_kept
 * @property {Ply[]} plies
 * @property {MoveOption[]} options
 * @property {Gesture[]} premoves
 */
/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} title
 * @property {Stage} stage
 * @property {BySide<string>} players
 * @property {string | null} clock
 * @property {string} status
 * @property {boolean} your_turn
 * @property {Side | null} your_side
 * @property {Side | null} open_side
 * @property {boolean} imported
 * @property {string | null} heading
 * @property {string | null} occasion
 * @property {Picture} picture
 */
/** @typedef {{tables: Card[], more: boolean}} Cards */
/**
 * @typedef {object} RecordNode
 * @property {number | null} parent
 * @property {Ply | null} ply
 * @property {string} [preface]
 * @property {string} [comment]
 * @property {string[]} [symbols]
 * @property {number} [clock_ms]
 * @property {string} [evaluation]
 */
/**
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {string} game
 * @property {string} status
 * @property {BySide<{name: string, side_name: string, emblem: string}>} seats
 * @property {[string, string][]} tags
 * @property {Layout} layout
 * @property {Placement} board
 * @property {Scene} opening
 * @property {RecordNode[]} nodes
 * @property {number} own_nodes
 */
/**
 * @typedef {object} EngineLine
 * @property {string[]} moves
 * @property {string} text
 * @property {(Gesture | null)[]} gestures
 * @property {string} score
 * @property {string | null} margin
 * @property {number} chance
 * @property {boolean} exact
 * @property {boolean} forced
 */
/** @typedef {"inaccuracy" | "mistake" | "blunder"} Label */
/** @typedef {{side: Side, best: string, label: Label | null, reason: string | null, line: string[]}} Verdict */
/** @typedef {{accuracy: BySide<number | null>, turning_point: number | null, chances: number[], moves: Verdict[]}} Review */
/** @typedef {{queued: boolean, examined: number, plies: number, pupil: string | null, review: Review | null}} ReviewState */
/** @typedef {{total: number, due: number, next_at: number | null}} DrillCount */

/** @type {readonly Side[]} */
export const SIDES = ["first", "second"];

/**
 * @param {Side} side
 * @returns {Side}
 */
export function opposite(side) {
  return side === "first" ? "second" : "first";
}
