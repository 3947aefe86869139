/** @import { MoveOption, Picture, Repertoire, RepertoireGap, RepertoirePosition, Side } from "#api" */

import { ApiError, queryString, request } from "../api.js";
import { applyEffects, cellsOf } from "../board/effects.js";

/** The state of the repertoire's page: the line that is shown, and what the server says of it. */
export class RepertoireClient {
  /** @type {Repertoire | null} */
  summary = null;
  /** @type {RepertoirePosition | null} */
  position = null;
  /** @type {RepertoireGap[]} */
  gaps = [];
  /** Whether the position is a gap that was chosen, so that the next move is saved at once. */
  isAnswering = false;
  /** @type {string[]} The longest line that has been stepped back from. */
  #followed = [];
  /** @type {MoveOption | null} Shown already, but not yet confirmed. */
  #pendingMove = null;
  /** @type {Promise<unknown>} Requests run one at a time, since each goes on from the last one's position. */
  #lastRequest = Promise.resolve();
  #onChange;
  #onNavigate;

  /**
   * @param {{game: string, side: Side}} path
   * @param {string | undefined} start The position that lines start from, unless it is the game's own.
   * @param {() => void} onChange
   * @param {() => void} onNavigate Another position is shown.
   */
  constructor(path, start, onChange, onNavigate) {
    this.path = path;
    this.start = start;
    this.#onChange = onChange;
    this.#onNavigate = onNavigate;
  }

  /** The ids of the moves that lead to the position that is shown. */
  get moves() {
    return this.position?.line.map(({ ply }) => ply.id) ?? [];
  }

  /** The last move that a player chose. */
  get lastPly() {
    return this.position?.line.findLast(({ ply }) => ply.id !== "pass")?.ply;
  }

  /** Whether the repertoire has the whole line. */
  get isSaved() {
    return this.position?.line.every(({ saved }) => saved) ?? true;
  }

  /** The move that stepping forward plays. */
  get nextMove() {
    return this.#followed[this.moves.length] ?? this.position?.moves[0]?.ply.id;
  }

  get options() {
    return this.#pendingMove ? [] : (this.position?.options ?? []);
  }

  /** @returns {Picture | undefined} */
  get picture() {
    const [shown, move] = [this.position?.picture, this.#pendingMove];
    return shown && move
      ? { ...shown, board: applyEffects(shown.board, move.effects), last_move: cellsOf(move), marks: [] }
      : shown;
  }

  /** @param {string[]} moves */
  show(moves, isAnswering = false) {
    return this.#inTurn(async () => this.#arrive(await this.#read(moves), isAnswering));
  }

  back() {
    return this.#inTurn(async () => {
      const last = this.position?.line.findLastIndex(({ ply }) => ply === this.lastPly) ?? -1;
      if (last >= 0) this.#arrive(await this.#read(this.moves.slice(0, last)));
    });
  }

  forward() {
    return this.#inTurn(async () => {
      if (this.nextMove) this.#arrive(await this.#read([...this.moves, this.nextMove]));
    });
  }

  /** Goes to the end of the line, or to where it repeats a position. */
  end() {
    return this.#inTurn(async () => {
      const seen = new Set();
      while (this.nextMove && !seen.has(this.position?.key)) {
        seen.add(this.position?.key);
        this.#arrive(await this.#read([...this.moves, this.nextMove]));
      }
    });
  }

  /**
   * @param {string} move In any usual notation.
   * @param {MoveOption | null} [option] The same in full, to show at once.
   */
  play(move, option = null) {
    this.#pendingMove = option;
    this.#onChange();
    return this.#inTurn(async () => {
      const moves = [...this.moves, move];
      await (this.isAnswering ? this.#save({ moves }) : this.#arrive(await this.#read(moves)));
    });
  }

  /**
   * Fails with the server's reason if a move is illegal in the position that is shown.
   * @param {string} move
   */
  async checkMove(move) {
    const body = { game: this.path.game, position: this.start, moves: this.moves, check_move: move };
    await request("POST", "/positions", { body });
  }

  /**
   * Adds the line that is shown, and changes its last move.
   * @param {{comment?: string, previous_comment?: string, drilled?: boolean}} [change]
   */
  save(change = {}) {
    return this.#inTurn(() =>
      this.#save({ moves: this.moves, ...change }).catch(async (error) => {
        if (error instanceof ApiError && error.code === "comment_changed")
          this.position = await this.#read(this.moves);
        throw error;
      }),
    );
  }

  /**
   * Deletes the move that is shown, with all that only it leads to.
   * @param {boolean} onlyOneMove Fails with `line_has_more` instead, if another move or a comment would go.
   */
  deleteMove(onlyOneMove) {
    return this.#inTurn(async () => {
      const body = { start: this.start, moves: this.moves, only_one_move: onlyOneMove };
      const before = await request("DELETE", "/repertoires/{game}/{side}/lines", { path: this.path, body });
      this.#followed = [];
      this.#arrive(before);
      await this.recount();
    });
  }

  /** Reads everything again, after a change to the whole repertoire. */
  async reload() {
    await Promise.all([this.show(this.moves), this.recount()]);
  }

  async recount() {
    const { path, start } = this;
    [this.summary, this.gaps] = await Promise.all([
      request("GET", "/repertoires/{game}/{side}", { path }),
      request("GET", "/repertoires/{game}/{side}/gaps", { path, query: { start } }),
    ]);
    this.#onChange();
  }

  /** @param {{moves: string[]}} line */
  async #save(line) {
    const body = { start: this.start, ...line };
    this.#arrive(await request("POST", "/repertoires/{game}/{side}/lines", { path: this.path, body }));
    await this.recount();
  }

  /** @param {string[]} moves */
  #read(moves) {
    const query = { start: this.start, moves: moves.join(" ") };
    return request("GET", "/repertoires/{game}/{side}/lines", { path: this.path, query });
  }

  /** @param {RepertoirePosition} position */
  #arrive(position, isAnswering = false) {
    [this.position, this.isAnswering, this.#pendingMove] = [position, isAnswering, null];
    if (this.moves.some((id, ply) => id !== this.#followed[ply])) this.#followed = this.moves;
    this.#onChange();
    this.#onNavigate();
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    const done = this.#lastRequest.then(step).catch((error) => {
      this.#pendingMove = null;
      this.#onChange();
      throw error;
    });
    this.#lastRequest = done.catch(() => {});
    return done;
  }
}

/**
 * The address of the page on which a repertoire is drilled.
 * @param {{game: string, side: Side}} repertoire
 * @param {{early?: boolean, from?: string | null}} [choice]
 */
export function drillsAddress({ game, side }, choice = {}) {
  return `/repertoire/${game}/drills${queryString({ side, ...choice })}`;
}

/**
 * The address of a repertoire's page.
 * @param {{game: string, side: Side}} repertoire
 * @param {string} [start]
 * @param {string[]} [moves]
 */
export function repertoireAddress({ game, side }, start, moves = []) {
  return `/repertoire/${game}${queryString({ side, start })}${moves.length > 0 ? "#" : ""}${moves.join(",")}`;
}
