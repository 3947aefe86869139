/** @import { Exploration, ExplorerRequest, ExplorerSources, Side } from "#api" */

import { ApiError, request } from "../api.js";
import { loadStored, saveStored } from "../storage.js";

/** The pause before a source that is still being indexed is asked again. */
const POLL_MS = 250;

/**
 * @typedef {object} Choices What the viewer has chosen. An empty value means any.
 * @property {string} source `book`, `mine`, `club`, `imported`, or a collection's id after `imported:`.
 * @property {string} rating
 * @property {string} side
 * @property {string} player
 */

/** The explorer's state: whose games are wanted, and what they played in the position that is shown. */
export class Explorer {
  isOn = loadStored("explorer").switch === "on";
  /** @type {ExplorerSources | null} */
  sources = null;
  /** @type {Choices} */
  choices = { source: "", rating: "", side: "", player: "" };
  /** @type {Exploration | null} While `isStale`, it is that of an earlier position or choice. */
  found = null;
  isStale = false;
  error = "";
  /** @type {{position: string, moves: string[]} | null} */
  #line = null;
  #aborter = new AbortController();
  #game;
  #onChange;

  /**
   * @param {string} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    Object.assign(this.choices, loadStored(`explorer-${game}`));
  }

  /**
   * Explores the end of a line, unless that is shown already.
   * @param {string} start
   * @param {string[]} moves
   */
  show(start, moves) {
    if (this.#line?.position === start && String(this.#line.moves) === String(moves)) return;
    this.#line = { position: start, moves };
    this.#load();
  }

  /** @param {boolean} isOn */
  switchOn(isOn) {
    [this.isOn, this.sources, this.found] = [isOn, null, null];
    saveStored("explorer", { switch: isOn ? "on" : "" });
    this.#load();
    this.#onChange();
  }

  /** @param {Partial<Choices>} change */
  choose(change) {
    Object.assign(this.choices, change);
    saveStored(`explorer-${this.#game}`, this.choices);
    this.#load();
    this.#onChange();
  }

  /** The values that `choices.source` can have. */
  get sourceValues() {
    const { book, club, collections = [] } = this.sources ?? {};
    const imported = collections.map(({ id }) => `imported:${id}`);
    return [book && "book", "mine", club && "club", imported.length !== 1 && "imported", ...imported].filter(
      (value) => typeof value === "string",
    );
  }

  async #load() {
    this.#aborter.abort();
    if (!this.isOn || !this.#line) return;
    this.#aborter = new AbortController();
    const [path, { signal }] = [{ game: this.#game }, this.#aborter];
    this.isStale = true;
    try {
      this.sources ??= await request("GET", "/explorer/{game}", { path, signal });
      if (!this.sourceValues.includes(this.choices.source)) this.choices.source = this.sourceValues[0];
      for (;;) {
        const found = await request("POST", "/explorer/{game}", { path, signal, body: this.#request() });
        if (signal.aborted) return;
        [this.found, this.isStale, this.error] = [found, false, ""];
        this.#onChange();
        if (found.progress == null) return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (signal.aborted) return;
      [this.found, this.isStale, this.error] = [null, false, error.message];
      this.#onChange();
    }
  }

  /** @returns {ExplorerRequest} */
  #request() {
    const { rating, side, player } = this.choices;
    const [source, collection] = this.choices.source.split(":");
    return {
      ...this.#line,
      source: /** @type {ExplorerRequest["source"]} */ (source),
      collection,
      player,
      rating: rating ? Number(rating) : null,
      side: /** @type {Side | ""} */ (side) || null,
    };
  }
}
