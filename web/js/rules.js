/** A page of rules. */

import { smallBoard } from "./board/board.js";
import { embedded, find } from "./dom.js";

const holder = find(".card-picture", HTMLElement);
const board = smallBoard();
board.show(embedded(holder, "picture"));
holder.append(board);
