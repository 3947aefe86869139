/** The page on which a repertoire is read and edited. */

/** @import { Gesture, Side } from "#api" */
/** @import { Steps } from "../navigation.js" */

import { shapesIn, withoutCommands } from "../analysis/comments.js";
import { announce, withNumber } from "../announcements.js";
import { Board } from "../board/board.js";
import { describePieces, spellSquares } from "../board/descriptions.js";
import { candidatesOf, optionFor } from "../board/effects.js";
import { makePlayable } from "../board/playable.js";
import { Shapes, shapesForMove } from "../board/shapes.js";
import { find } from "../dom.js";
import { Explorer, explorerView } from "../explorer/panel.js";
import { errorMessage, onTypedMove, showError } from "../feedback.js";
import { rememberGame } from "../last-game.js";
import { enableNavigation, navigationButtons } from "../navigation.js";
import { render } from "../render.js";
import { say } from "../strings.js";
import { errorText, listItems } from "../widgets.js";
import { RepertoireClient, repertoireAddress } from "./repertoire-client.js";
import { editingButtons } from "./repertoire-editing.js";
import { gapsView, positionView, summaryView } from "./repertoire-views.js";

const page = find(".repertoire", HTMLElement);
const { dataset } = page;
const path = { game: dataset.game ?? "", side: /** @type {Side} */ (dataset.side) };
const start = new URLSearchParams(location.search).get("start") ?? undefined;
const client = new RepertoireClient(path, start, draw, onNavigate);
const explorer = new Explorer(path.game, draw);
const board = find("ply-board", Board);
/** @type {{input: ReturnType<typeof makePlayable>, shapes: Shapes} | undefined} They need the board's layout. */
let layers;
let isTurned = false;

/** @type {Steps} */
const steps = {
  start: () => client.show([]).catch(showError),
  back: () => client.back().catch(showError),
  forward: () => client.forward().catch(showError),
  end: () => client.end().catch(showError),
  flip() {
    isTurned = !isTurned;
    draw();
  },
};

/** @param {Gesture | null} gesture */
function play(gesture) {
  const option = gesture && optionFor(client.options, gesture);
  if (option) client.play(option.id, option).catch(showError);
}

function draw() {
  const { position, picture, options } = client;
  render("figures", summaryView(client));
  if (!position || !picture) return;
  board.show(picture, isTurned !== (picture.layout.sliding && path.side === "second"));
  layers ??= { input: makePlayable(board, play), shapes: new Shapes(board) };
  const side = options.length > 0 ? position.turn : null;
  layers.input.update({ side, candidates: candidatesOf(options), isPremove: false, premove: null });
  const arrows = position.moves.flatMap(({ ply, drilled }) =>
    shapesForMove(ply.gestures[0], drilled ? (ply.side === path.side ? "green" : "blue") : "yellow"),
  );
  layers.shapes.show(side ? [...arrows, ...shapesIn(position.last?.comment, board.geometry)] : []);
  render("steps", [
    navigationButtons(steps, { isAtStart: !client.lastPly, isAtEnd: !client.nextMove }),
    editingButtons(client),
  ]);
  render("position", positionView(client, position), focusBoard);
  render("gaps", gapsView(client), focusBoard);
  explorer.show(position.start, client.moves);
  render(
    "explorer-panel",
    explorerView(explorer, { onMove: (id) => client.play(id).catch(showError) }),
    focusBoard,
  );
  render("piece-list", listItems(describePieces(board)));
}

function focusBoard() {
  board.focusCursor({ preventScroll: true });
}

function onNavigate() {
  const { lastPly, position, moves } = client;
  history.replaceState(null, "", repertoireAddress(path, start, moves));
  const parts = [
    lastPly ? withNumber(lastPly, spellSquares(lastPly.spoken)) : say("first-position"),
    lastPly && (client.isSaved ? say("repertoire-saved") : say("repertoire-unsaved")),
    withoutCommands(position?.last?.comment),
    client.isAnswering && say("repertoire-answer"),
  ];
  announce(parts.filter(Boolean).join(" "));
}

/** A link whose line is refused opens at the start. */
function openLink() {
  return client.show(location.hash.slice(1).split(",").filter(Boolean)).catch((error) => {
    showError(error);
    return client.show([]);
  });
}

enableNavigation(board, steps);
onTypedMove(async (move) => {
  await client.checkMove(move);
  await client.play(move);
});
board.onRefusedMove((move) => client.checkMove(move).catch(showError));
board.onAmbiguousPress((move) => client.checkMove(move));
addEventListener("hashchange", () => openLink().catch(showError));
rememberGame(path.game);
const showFailure = (/** @type {unknown} */ error) => render("figures", errorText(errorMessage(error)));
openLink()
  .catch(showFailure)
  .finally(() => page.removeAttribute("data-undrawn"));
client.recount().catch(showFailure);
