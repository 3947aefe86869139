/** The page on which a position is set up. */

/** @import { Cell, Picture, Placement } from "../types.js" */

import { announce } from "../announcing.js";
import { request } from "../api.js";
import { Board } from "../board/board.js";
import { pieceElement } from "../board/pieces.js";
import { makePlayable } from "../board/playable.js";
import { describeCell, describePieces } from "../board/words.js";
import { element, embedded, find, setLines } from "../dom.js";
import { onSubmit, showRefusal } from "../feedback.js";

const form = find("#editor", HTMLFormElement);
const { game } = form.dataset;
/** @type {Picture} */
const start = embedded(form, "picture");
const text = find("[name=position]", HTMLInputElement);
const problem = find(".problem", HTMLElement, form);
const choice = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
/** An answer to an older question is dropped. */
let questions = 0;
let checking = Promise.resolve();

const board = find("ply-board", Board);
board.show(start);
const input = makePlayable(board, (gesture) => gesture && put(gesture.to));

/** @param {Placement} placement */
function show(placement) {
  board.show({ ...start, board: placement });
  const candidates = placement.map((_, to) => ({ to, effects: [] }));
  input.offer({ side: null, candidates, isPremove: false, premove: null });
  setLines(find("#piece-list", HTMLElement), describePieces(board));
}

/** @param {Cell} cell Gets the chosen piece, or loses it if it has it. */
function put(cell) {
  const piece = choice("piece").value || null;
  arrange(board.placement.map((held, index) => (index !== cell ? held : held === piece ? null : piece)));
  announce(describeCell(board, cell));
}

/** @param {Placement} placement */
function arrange(placement) {
  show(placement);
  text.value = "";
  checking = check({ board: placement, turn: choice("turn").value });
}

/** @param {{position?: string, board?: Placement, turn?: string}} setting */
async function check(setting) {
  const question = ++questions;
  try {
    const { position, turn, picture } = await request("POST", "/positions", { game, ...setting });
    if (question !== questions) return;
    problem.replaceChildren();
    if (!setting.board) show(picture.board);
    if (!setting.position || document.activeElement !== text) text.value = position;
    choice("turn").value = turn;
  } catch (error) {
    if (question === questions) showRefusal(error, problem);
  }
  find("#editor-play", HTMLAnchorElement).href = `/#${game}/${encodeURIComponent(text.value)}`;
}

const pieces = Object.entries(start.layout.pieces).sort(
  ([, one], [, other]) => one.side.localeCompare(other.side) || other.place - one.place,
);
find("#palette", HTMLElement).prepend(
  ...pieces.map(([id, { name }]) =>
    element(
      "label",
      { title: name },
      element("input", { type: "radio", name: "piece", value: id, "aria-label": name }),
      element("span", {}, pieceElement(id)),
    ),
  ),
);
choice("piece").value = pieces[0][0];
text.oninput = () => {
  checking = check({ position: text.value });
};
find("#editor-turn", HTMLElement).onchange = () => arrange(board.placement);
find("#editor-clear", HTMLElement).onclick = () => arrange(start.board.map(() => null));
find("#editor-start", HTMLElement).onclick = () => {
  checking = check({});
};
onSubmit(form, async () => {
  await checking;
  const setting = text.value
    ? { position: text.value }
    : { board: board.placement, turn: choice("turn").value };
  const { id } = await request("POST", "/analyses", { game, ...setting });
  location.assign(`/r/${id}#analyse`);
});
show(start.board);
checking = check(location.hash ? { position: decodeURIComponent(location.hash.slice(1)) } : {});
