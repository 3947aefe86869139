/** The viewer's repertoires on the analysis board: their moves in the position that is shown, and adding its line. */

/** @import { RepertoirePosition, Side } from "#api" */
/** @import { AnalysisClient } from "./client.js" */

import { request } from "../api.js";
import { repertoireAddress } from "../coach/repertoire-client.js";
import { errorMessage, showError, toast } from "../feedback.js";
import { h } from "../render.js";
import { SIDES } from "../sides.js";
import { loadStored, saveStored } from "../storage.js";
import { displayMove, say } from "../strings.js";
import { button, checkbox } from "../widgets.js";

export class RepertoirePanel {
  #isOn = loadStored("repertoire").panel === "on";
  /** @type {string | null} The line that was last asked about. */
  #asked = null;
  /** @type {RepertoirePosition[]} What each side's repertoire has there. */
  #positions = [];
  #refusal = "";
  #client;
  #onChange;

  /**
   * @param {AnalysisClient} client
   * @param {() => void} onChange
   */
  constructor(client, onChange) {
    this.#client = client;
    this.#onChange = onChange;
  }

  /** It asks the server whenever the position is another than last time. */
  view() {
    if (this.#isOn && this.#asked !== this.#client.moves.join(" ")) this.#load();
    const onchange = () => {
      [this.#isOn, this.#asked] = [!this.#isOn, null];
      saveStored("repertoire", { ...loadStored("repertoire"), panel: this.#isOn ? "on" : "" });
      this.#onChange();
    };
    const toggle = checkbox(say("repertoire-switch"), {
      id: "repertoire-switch",
      checked: this.#isOn,
      onchange,
    });
    const rows = SIDES.map((side, place) => this.#sideView(side, this.#positions[place]));
    return [
      h("div", { class: "engine-head" }, toggle),
      this.#isOn &&
        h("div", { id: "repertoires" }, this.#refusal ? h("p", { class: "muted" }, this.#refusal) : rows),
    ];
  }

  async #load() {
    const [{ game, start }, moves] = [this.#client.tree.record, this.#client.moves.join(" ")];
    [this.#asked, this.#positions] = [moves, []];
    const read = (/** @type {Side} */ side) =>
      request("GET", "/repertoires/{game}/{side}/lines", { path: { game, side }, query: { start, moves } });
    const answer = await Promise.all(SIDES.map(read)).catch(errorMessage);
    if (this.#asked !== moves) return;
    [this.#positions, this.#refusal] = typeof answer === "string" ? [[], answer] : [answer, ""];
    this.#onChange();
  }

  /** @param {Side} side */
  async #add(side) {
    const [{ game, start }, { moves }] = [this.#client.tree.record, this.#client];
    await request("POST", "/repertoires/{game}/{side}/lines", {
      path: { game, side },
      body: { start, moves },
    });
    toast(say("repertoire-saved"));
    await this.#load();
  }

  /**
   * @param {Side} side
   * @param {RepertoirePosition | undefined} position
   */
  #sideView(side, position) {
    const { tree, moves } = this.#client;
    const [{ game, start, seats }, isSaved] = [tree.record, position?.line.every(({ saved }) => saved)];
    const name = seats[side].side_name;
    const next = position?.moves.map(({ ply }) => {
      const onclick = () => this.#client.play(ply.id).catch(showError);
      return button({ key: ply.id, class: "repertoire-move", onclick }, displayMove(ply.notation));
    });
    const label = isSaved && moves.length > 0 ? say("repertoire-has-line") : say("repertoire-add-line");
    const add = {
      "data-add": side,
      "aria-label": say("labelled", { label: name, value: label }),
      disabled: !position || isSaved,
      onclick: () => this.#add(side).catch(showError),
    };
    const link = h("a", { href: repertoireAddress({ game, side }, start, moves) }, name);
    return h("p", { "data-side": side }, link, next, button(add, label));
  }
}
