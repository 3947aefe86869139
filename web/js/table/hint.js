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

export class TableHint {
  /** @type {{boardVersion: number, steps: HintStep[], shown: number} | null} */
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
    if (this.#hint?.boardVersion !== boardVersion) {
      const { steps } = await request("POST", "/tables/{id}/hint", { path: { id } });
      if (this.#client.table.board_version !== boardVersion) return;
      this.#hint = { boardVersion, steps, shown: 0 };
    }
    const hint = this.#hint;
    hint.shown = skipsToMove ? hint.steps.length : Math.min(hint.shown + 1, hint.steps.length);
    this.#client.browse(Number.POSITIVE_INFINITY);
    this.draw();
    announce(spellSquares(hint.steps[hint.shown - 1].message));
    document.querySelector("#hint-text p")?.scrollIntoView({ block: "nearest" });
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
    const { message, diagram } = steps[shown - 1];
    const count = shown < steps.length && say("hint-step", { step: shown, steps: steps.length });
    this.#layer.show(diagram);
    render("hint-text", h("p", {}, count ? say("labelled", { label: count, value: message }) : message));
  }
}
