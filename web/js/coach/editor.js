/** The page on which a position is set up. */

/** @import { Cell, Picture, Placement, Side } from "#api" */

import { announce } from "../announcements.js";
import { request } from "../api.js";
import { Board } from "../board/board.js";
import { describeCell, describePieces } from "../board/descriptions.js";
import { makePlayable } from "../board/playable.js";
import { find, readData } from "../dom.js";
import { errorMessage, submitHandler } from "../feedback.js";
import { h, render } from "../render.js";
import { SIDES } from "../sides.js";
import { say } from "../strings.js";
import { button, field, icon, inputValue, listItems, radioGroup, VERBATIM } from "../widgets.js";

const form = find("#editor", HTMLFormElement);
const { game = "", ...sideNames } = form.dataset;
/** @type {Picture} */
const start = readData(form, "picture");
const pieces = Object.entries(start.layout.pieces).sort(
  ([, one], [, other]) => one.side.localeCompare(other.side) || other.place - one.place,
);

const state = {
  placement: start.board,
  /** @type {Side} */
  turn: "first",
  /** The position as text. It is empty until the server has accepted the board. */
  position: "",
  /** The piece that a press places. Empty is the eraser. */
  piece: pieces[0][0],
  error: "",
};
/** Answers to earlier requests are dropped. */
let lastRequest = 0;
let validation = Promise.resolve();

const board = find("ply-board", Board);
board.show(start);
const input = makePlayable(board, (gesture) => gesture && togglePiece(gesture.to));

/** @param {Partial<typeof state>} changes */
function update(changes) {
  const { placement } = Object.assign(state, changes);
  board.show({ ...start, board: placement });
  const candidates = placement.map((_, to) => ({ to, effects: [] }));
  input.update({ side: null, candidates, isPremove: false, premove: null });
  render("editor-fields", editorView(state));
  render("piece-list", listItems(describePieces(board)));
}

/** @param {Cell} cell Gets the chosen piece, or loses it if it has it. */
function togglePiece(cell) {
  const piece = state.piece || null;
  setBoard(state.placement.map((held, index) => (index !== cell ? held : held === piece ? null : piece)));
  announce(describeCell(board, cell));
}

/**
 * @param {Placement} placement
 * @param {Side} [turn]
 */
function setBoard(placement, turn = state.turn) {
  update({ placement, turn, position: "" });
  validation = validate({ board: placement, turn });
}

/** @param {string} [position] Without it, the game's start. */
function setPosition(position) {
  update({ position: position ?? "" });
  validation = validate({ position });
}

/** @param {{position?: string, board?: Placement, turn?: Side}} setup */
async function validate(setup) {
  const number = ++lastRequest;
  try {
    const { position, turn, picture } = await request("POST", "/positions", { body: { game, ...setup } });
    // Text that is being typed is not replaced by its canonical form.
    const isTyping = setup.position !== undefined && document.activeElement?.matches("[name=position]");
    if (number === lastRequest)
      update({
        placement: setup.board ?? picture.board,
        turn,
        position: isTyping ? state.position : position,
        error: "",
      });
  } catch (error) {
    if (number === lastRequest) update({ error: errorMessage(error) });
  }
}

/** @param {typeof state} state */
function editorView({ placement, turn, position, piece, error }) {
  const palette = [
    ...pieces.map(([id, { name }]) => ({
      value: id,
      title: name,
      label: h("span", { class: "piece", "data-piece": id }),
    })),
    { value: "", title: say("setup-erase"), label: icon("bin") },
  ];
  const turns = SIDES.map((side) => ({ value: side, label: sideNames[side] }));
  const onTurn = (/** @type {string} */ side) => setBoard(placement, /** @type {Side} */ (side));
  const text = h("input", {
    ...VERBATIM,
    name: "position",
    value: position,
    oninput: (event) => setPosition(inputValue(event)),
  });
  return [
    radioGroup(
      { name: "piece", legend: say("setup-piece"), value: piece, onChange: (piece) => update({ piece }) },
      palette,
      { id: "palette" },
    ),
    radioGroup({ name: "turn", legend: say("setup-turn"), value: turn, onChange: onTurn }, turns),
    h(
      "div",
      { class: "choices" },
      button({ onclick: () => setBoard(placement.map(() => null)) }, say("setup-clear")),
      button({ onclick: () => setPosition() }, say("setup-start")),
    ),
    field(say("export-position"), text),
    h("p", { class: "problem", role: "status" }, error),
    h(
      "div",
      { class: "choices" },
      h("button", { class: "button primary" }, say("open-analysis")),
      h("a", { class: "button", href: `/#${game}/${encodeURIComponent(position)}` }, say("export-continue")),
    ),
  ];
}

form.onsubmit = submitHandler(
  async () => {
    await validation;
    const { position, placement, turn } = state;
    const setup = position ? { position } : { board: placement, turn };
    const { id } = await request("POST", "/analyses", { body: { game, ...setup } });
    location.assign(`/r/${id}#analyse`);
  },
  (error) => update({ error }),
);
setPosition(location.hash ? decodeURIComponent(location.hash.slice(1)) : undefined);
