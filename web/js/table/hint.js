/** The hint at a table, which gives more away at each asking. It is loaded when it is first asked for. */

/** @import { HintStep } from "#api" */
/** @import { Board } from "../board/board.js" */
/** @import { TableClient } from "./client.js" */

import { announce } from "../announcements.js";
import { request } from "../api.js";
import { spellSquares } from "../board/descriptions.js";
import { DiagramLayer } from "../board/diagram.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";

/**
 * The step to show, or the words for the wait.
 * @param {{steps: HintStep[], shown: number}} hint
 */
function stepOf({ steps, shown }) {
  return steps.slice(0, shown).at(-1) ?? { message: say("hint-working"), diagram: null };
}

export class TableHint {
  /** @type {{boardVersion: number, steps: HintStep[], shown: number} | null} It has no steps until they come. */
  #hint = null;
  #client;
  #layer;

  /**
   * @param {TableClient} client
   * @param {Board} board
   */
  constructor(client, board) {
    this.#client = client;
    this.#layer = new DiagramLayer(board);
  }

  /** @param {boolean} skipsToMove Whether to give the last step at once, in place of the next. */
  async ask(skipsToMove) {
    const { id, board_version: boardVersion } = this.#client.table;
    const hint =
      this.#hint?.boardVersion === boardVersion ? this.#hint : { boardVersion, steps: [], shown: 1 };
    const isNew = hint !== this.#hint;
    this.#hint = hint;
    // Asking again during the wait gives no more away.
    if (skipsToMove) hint.shown = Number.POSITIVE_INFINITY;
    else if (hint.steps.length > 0) hint.shown++;
    this.#reveal();
    if (!isNew) return;
    try {
      hint.steps = (await request("POST", "/tables/{id}/hint", { path: { id } })).steps;
    } catch (error) {
      if (hint === this.#hint) this.#hint = null;
      this.draw();
      throw error;
    }
    if (this.#client.table.board_version === boardVersion) this.#reveal();
  }

  #reveal() {
    this.#client.browse(Number.POSITIVE_INFINITY);
    this.draw();
    const text = document.querySelector("#hint-text p");
    if (this.#hint) announce(spellSquares(stepOf(this.#hint).message));
    text?.scrollIntoView({ block: "nearest" });
  }

  /** Shows the hint for as long as its position is shown. */
  draw() {
    const [{ table, cursor, isSending }, hint] = [this.#client, this.#hint];
    const isShown = hint?.boardVersion === table.board_version && cursor === null && !isSending;
    if (!isShown || table.stage !== "playing") {
      this.#layer.show(null);
      return render("hint-text", null);
    }
    const { steps, shown } = hint;
    const { message, diagram } = stepOf(hint);
    const count = shown < steps.length && say("hint-step", { step: shown, steps: steps.length });
    this.#layer.show(diagram);
    render("hint-text", h("p", {}, count ? say("labelled", { label: count, value: message }) : message));
  }
}
