/** @import { AnalysisMessage, AnalysisRequest, GameRecord, MoveOption, Picture, Ply, Side } from "#api" */

import { ApiError, apiUrl, request } from "../api.js";
import { applyEffects, cellsOf } from "../board/effects.js";
import { Connection } from "../connection.js";
import { opposite } from "../sides.js";
import { loadStored, saveStored } from "../storage.js";
import { Tree } from "./tree.js";

/** How long each move of a line that is played out is shown before the next. */
const STEP_MS = 800;

/** The state of the analysis board: the tree, the node that is shown, and what the server says of it. */
export class AnalysisClient {
  shown = 0;
  isFlipped = false;
  /** @type {Side} Whose bar is under the board. */
  bottomSide = "first";
  /** @type {Extract<AnalysisMessage, {type: "position"}>["ending"]} How the rules end the line here. */
  ending = null;
  /** @type {number | null} How many plies come before the line that is played out, until the viewer moves on. */
  playedOutFrom = null;
  #playOutTimer = 0;
  /** @type {MoveOption[]} */
  options = [];
  opening = "";
  isEngineOn = loadStored("analysis").engine === "on";
  /** @type {string[]} The names of the host's outside engines for this game. */
  outsideEngines = [];
  /** The one whose lines are wanted, or empty for the built-in engine. */
  outsideEngine = "";
  /** @type {Extract<AnalysisMessage, {type: "lines"}> | null} */
  search = null;
  isLikelyOn = loadStored("likely").switch === "on";
  /** @type {number | null} Whose moves are wanted. Until the viewer chooses, the server goes by their games. */
  likelyRating = Number(loadStored("likely").rating) || null;
  /** @type {Extract<AnalysisMessage, {type: "likely"}> | null} */
  likely = null;
  /** Whether this game's likely moves come from rules of thumb, and not from people's games. */
  isModelled = false;
  isTablebaseOn = loadStored("tablebase").switch !== "off";
  /** Whether the endgame tables hold the position, and whether its table has yet to be made. */
  coverage = { in_tablebase: false, table_pending: false };
  /** @type {Extract<AnalysisMessage, {type: "tablebase"}> | null} */
  tablebase = null;
  /** Why the engine is not available here. */
  engineError = "";
  /** @type {number[]} The line that stepping forward follows, where it is not the first. */
  #followed = [];
  /** @type {MoveOption | null} Shown already, but not yet saved. */
  #pendingMove = null;
  /** @type {Picture} Where the tree can't give it, it is the last one until the server sends the next. */
  #picture;
  #needsDetails = false;
  /** @type {Ply | undefined} The move that is shown, in full, once it is known. */
  ply;
  /** Answers to earlier requests are dropped. */
  #lastRequest = 0;
  /** @type {Promise<unknown>} Edits run one at a time, because a deletion renumbers the nodes. */
  #lastEdit = Promise.resolve();
  #onChange;
  #onNavigate;
  /** @type {Connection<AnalysisMessage, AnalysisRequest>} */
  #connection;

  /**
   * @param {GameRecord} record
   * @param {() => void} onChange Anything that is shown may have changed.
   * @param {() => void} onNavigate Another node is shown.
   */
  constructor(record, onChange, onNavigate) {
    this.tree = new Tree(record);
    this.#picture = /** @type {Picture} */ (this.tree.picture(0));
    this.#onChange = onChange;
    this.#onNavigate = onNavigate;
    this.#connection = new Connection(apiUrl("/games/{id}/analysis", { path: this.#path }), {
      onMessage: (message) => this.#handle(message),
      onStatus: (isConnected) => isConnected && this.#requestPosition(),
    });
  }

  get node() {
    return this.tree.nodes[this.shown];
  }

  /** The moves that lead to the position that is shown. */
  get moves() {
    return this.tree.movesTo(this.shown);
  }

  /** The move that is shown, or the one that forced it if it is a pass. Edits apply to this node. */
  get editable() {
    return this.tree.isPass(this.shown) ? (this.node.parent ?? 0) : this.shown;
  }

  /** The nodes that stepping forward goes through. */
  get ahead() {
    const index = this.#followed.indexOf(this.shown);
    return index >= 0 && index + 1 < this.#followed.length
      ? this.#followed.slice(index + 1)
      : this.tree.lineFrom(this.shown).slice(1);
  }

  /** @returns {Side | null} */
  get sideToMove() {
    const piece = this.options[0]?.effects[0].to?.[1];
    return piece ? this.tree.record.layout.pieces[piece].side : null;
  }

  /** @returns {Picture} */
  get picture() {
    const [saved, move] = [this.#picture, this.#pendingMove];
    return move
      ? { ...saved, board: applyEffects(saved.board, move.effects), last_move: cellsOf(move), marks: [] }
      : saved;
  }

  /** Whether the board shows a move on top of the node. */
  get hasPendingMove() {
    return this.#pendingMove !== null;
  }

  get #path() {
    return { id: this.tree.record.id };
  }

  flip() {
    [this.isFlipped, this.bottomSide] = [!this.isFlipped, opposite(this.bottomSide)];
  }

  /**
   * Puts a side under the board. Where pieces don't slide, both sides see it the same way up.
   * @param {Side} side
   */
  sitAs(side) {
    [this.isFlipped, this.bottomSide] = [this.tree.record.layout.sliding && side === "second", side];
  }

  /** @param {number} node */
  show(node) {
    this.#stopPlayingOut();
    this.#show(node);
  }

  /**
   * Plays a line out on the board, without saving it.
   * @param {string[]} moves
   * @param {number} from
   */
  playOut(moves, from) {
    const [before, { game, start }, { shown }] = [this.tree.movesTo(from), this.tree.record, this];
    return this.#edit(async () => {
      const body = { game, position: start, moves: [...before, ...moves], plies_from: before.length };
      const { plies } = await request("POST", "/positions", { body });
      if (this.shown !== shown) return;
      const end = this.tree.addSuggestion(from, plies ?? []);
      this.#stopPlayingOut();
      this.#followed = [0, ...this.tree.pathTo(end)].slice(before.length);
      this.playedOutFrom = before.length;
      this.#showInTurn(this.#followed);
    });
  }

  /** @param {number[]} nodes */
  #showInTurn([node, ...rest]) {
    this.#show(node);
    if (rest.length > 0) this.#playOutTimer = setTimeout(() => this.#showInTurn(rest), STEP_MS);
  }

  #stopPlayingOut() {
    clearTimeout(this.#playOutTimer);
    this.playedOutFrom = null;
  }

  /** @param {number} node */
  #show(node) {
    if (!this.#followed.includes(node)) this.#followed = [];
    const picture = this.tree.picture(node);
    this.shown = node;
    this.ply = this.tree.fullPly(node);
    this.#picture = picture ?? this.#picture;
    this.#needsDetails = picture === null;
    [this.options, this.ending] = [[], null];
    this.#requestPosition();
    this.#onNavigate();
  }

  /**
   * Shows as much of a line as the tree has.
   * @param {string[]} moves
   */
  showLine(moves) {
    let node = 0;
    for (const id of moves) {
      const next = this.tree.follow(node, [id]);
      if (next === undefined) break;
      node = next;
    }
    this.show(node);
  }

  /**
   * Fails with the server's reason if a move is illegal in the position that is shown.
   * @param {string} move
   */
  async checkMove(move) {
    const { game, start } = this.tree.record;
    await request("POST", "/positions", {
      body: { game, position: start, moves: this.moves, check_move: move },
    });
  }

  /** @param {boolean} isOn */
  switchEngine(isOn) {
    this.isEngineOn = isOn;
    saveStored("analysis", { engine: isOn ? "on" : "" });
    this.#requestPosition();
  }

  /** @param {string} name */
  chooseEngine(name) {
    this.outsideEngine = name;
    saveStored("outside-engine", { name });
    this.#requestPosition();
  }

  switchTablebase() {
    this.isTablebaseOn = !this.isTablebaseOn;
    saveStored("tablebase", { switch: this.isTablebaseOn ? "on" : "off" });
    this.#requestPosition();
  }

  switchLikely() {
    this.isLikelyOn = !this.isLikelyOn;
    saveStored("likely", { ...loadStored("likely"), switch: this.isLikelyOn ? "on" : "" });
    this.#requestPosition();
  }

  /** @param {string} rating */
  chooseLikelyRating(rating) {
    this.likelyRating = Number(rating);
    saveStored("likely", { ...loadStored("likely"), rating });
    this.#requestPosition();
  }

  /** @param {MoveOption} option */
  async playOption(option) {
    this.#pendingMove = option;
    this.options = [];
    this.#onChange();
    await this.play(option.id);
  }

  /**
   * Saves a move from the position that is shown, and shows it.
   * @param {string} move
   */
  play(move) {
    const before = this.moves;
    this.#stopPlayingOut();
    return this.#edit(async () => {
      let end = this.shown;
      try {
        end = await this.#save([...before, move], before);
        this.#followed = [0, ...this.tree.pathTo(end)].slice(before.length);
      } finally {
        this.#pendingMove = null;
        this.show(end);
      }
    });
  }

  /**
   * Sets the viewer's own comment on a move. An empty one removes it. If the stored comment is no longer
   * `previous`, this fails with `comment_changed`, and the tree gets the stored one.
   * @param {string[]} moves
   * @param {string} comment
   * @param {string} previous
   */
  comment(moves, comment, previous) {
    /** @param {{comment?: string, previous_comment?: string}} change */
    const send = async (change) => {
      const body = { moves, plies_from: moves.length, ...change };
      const saved = await request("POST", "/games/{id}/lines", { path: this.#path, body });
      const node = this.tree.follow(0, moves);
      if (node !== undefined && "plies" in saved) this.tree.setOwnComment(node, saved.comment ?? "");
      this.#onChange();
    };
    return this.#edit(() =>
      send({ comment, previous_comment: previous }).catch(async (error) => {
        if (error instanceof ApiError && error.code === "comment_changed") await send({});
        throw error;
      }),
    );
  }

  /**
   * Deletes one of the viewer's moves, with all that follows it.
   * @param {string[]} moves
   * @param {boolean} onlyOneMove Fails with `line_has_more` instead, if another move or a comment would go.
   */
  deleteMove(moves, onlyOneMove) {
    this.#stopPlayingOut();
    return this.#edit(async () => {
      const { record, node } = await request("DELETE", "/games/{id}/lines", {
        path: this.#path,
        body: { moves, only_one_move: onlyOneMove, outline: true },
      });
      this.tree = new Tree(record);
      this.#followed = [];
      this.show(node);
    });
  }

  /** @param {() => Promise<void>} change */
  #edit(change) {
    const done = this.#lastEdit.then(change);
    this.#lastEdit = done.catch(() => {});
    return done;
  }

  /**
   * Saves a line unless it is the game's own. One of the viewer's is saved again, since another tab may
   * have deleted it.
   * @param {string[]} moves
   * @param {string[]} known A start of `moves`, whose plies the server needn't send if the tree has them.
   * @returns {Promise<number>} The node where the line ends.
   */
  async #save(moves, known) {
    const existing = this.tree.follow(0, moves);
    if (existing !== undefined && this.tree.isOfGame(existing)) return existing;
    const from = this.tree.follow(0, known) ?? 0;
    const body = { moves, plies_from: from === 0 ? 0 : known.length };
    const saved = await request("POST", "/games/{id}/lines", { path: this.#path, body });
    const end = this.tree.addLine(from, "plies" in saved ? saved.plies : []);
    this.tree.markSaved(end);
    return end;
  }

  #requestPosition() {
    [this.search, this.likely, this.tablebase, this.engineError] = [null, null, null, ""];
    const people = { likely: this.isLikelyOn, rating: this.likelyRating };
    const wanted = {
      engine: this.isEngineOn,
      outside_engine: this.outsideEngine || null,
      tablebase: this.isTablebaseOn,
      details: this.#needsDetails,
      ...people,
    };
    this.#connection.send({ request: ++this.#lastRequest, moves: this.moves, ...wanted });
    this.#onChange();
  }

  /** @param {AnalysisMessage} message */
  #handle(message) {
    if (message.type === "ready") {
      const { name } = loadStored("outside-engine");
      this.outsideEngines = message.engines;
      this.outsideEngine = message.engines.includes(name) ? name : "";
    }
    if (!("request" in message) || message.request !== this.#lastRequest || this.#pendingMove) return;
    if (message.type === "position")
      [this.options, this.opening, this.ending] = [message.options, message.opening ?? "", message.ending];
    if (message.type === "position" && message.details)
      [this.#picture, this.ply] = [message.details.picture, message.details.ply];
    if (message.type === "likely")
      [this.likely, this.likelyRating, this.isModelled] = [message, message.rating, !message.learnt];
    if (message.type === "position") this.coverage = message;
    if (message.type === "tablebase") this.tablebase = message;
    if (message.type === "lines") this.search = message;
    if (message.type === "refused") this.engineError = message.message;
    this.#onChange();
  }
}
