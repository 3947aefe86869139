/** A page of rules. */

import { smallBoard } from "./cards.js";
import { find, readData } from "./dom.js";
import { render } from "./render.js";

const holder = find(".card-picture", HTMLElement);
render(holder, smallBoard(readData(holder, "picture")));
