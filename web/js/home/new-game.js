/** The dialog that makes a table. It remembers its choices, so the next game takes two clicks. */

/** @import { Props } from "../render.js" */
/** @import { MenuItem } from "./menu.js" */
/** @import { Choices } from "./table-order.js" */

import { request } from "../api.js";
import { CLOCKS } from "../clock.js";
import { find } from "../dom.js";
import { openDialog, submitHandler } from "../feedback.js";
import { identity } from "../identity.js";
import { faceView, STRONGEST_LEVEL } from "../opponents.js";
import { saveName } from "../people.js";
import { h, render } from "../render.js";
import { SIDES } from "../sides.js";
import { loadStored, saveStored } from "../storage.js";
import { say } from "../strings.js";
import {
  checkbox,
  dialogHead,
  errorText,
  field,
  inputValue,
  radioGroup,
  select,
  VERBATIM,
} from "../widgets.js";
import { readGameLink } from "./game-link.js";
import { CHARACTERS, MENU } from "./menu.js";
import { othersFor, refreshOthers } from "./others.js";
import { tableOrder } from "./table-order.js";

/** The character that plays at the engine's levels. */
const ENGINE = "cinder";

const dialog = find("#new-game", HTMLDialogElement);
const { levels = "", defaultLevel = "", nameForms } = dialog.dataset;
/** The choices that are remembered, with their first values. */
const DEFAULTS = {
  opponent: "computer",
  character: CHARACTERS[4].id,
  level: defaultLevel,
  "other-level": defaultLevel,
  side: "first",
  clock: "",
  "other-clock": "",
  "first-name": "",
  "second-name": "",
  balanced: "",
  opening: "",
  other: "",
};

const stored = loadStored("new-game");

const state = {
  item: MENU[0],
  /** @type {Choices} */
  choices: {
    ...DEFAULTS,
    // Choices that have a level and no character were for the engine.
    ...(stored.level && { character: ENGINE }),
    ...stored,
    game: "",
    "other-game": "",
    position: "",
    line: "",
    "other-line": "",
    listed: "",
    rated: "",
    name: "",
  },
  /** Whether the dialog was opened with a position, which is then shown unfolded. */
  hasGivenPosition: false,
  error: "",
};

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  render(dialog, newGameView({ ...state, choices: availableChoices() }));
}

/** The choices, with another opponent in place of a bot or an engine that is not there for this game. */
function availableChoices() {
  const { item, choices } = state;
  const seats = othersFor(item.name).map(([seat]) => seat);
  const other = seats.includes(choices.other) ? choices.other : seats[0];
  if (other) return { ...choices, other };
  return choices.opponent === "other" ? { ...choices, opponent: "computer" } : choices;
}

/**
 * @param {keyof Choices} name
 * @param {string} value
 */
function choose(name, value) {
  update({ choices: { ...state.choices, [name]: value } });
  if (name === "position") checkPosition();
}

/** Says what the position's text lacks or loses. Any other fault in it is reported by Play. */
async function checkPosition() {
  const { game, position } = tableOrder(state.choices);
  if (!position) return;
  const checked = await request("POST", "/positions", { body: { game, position } }).catch(() => null);
  if (checked && position === state.choices.position.trim()) update({ error: checked.note ?? "" });
}

/** Opens the dialog that a link asks for, or that was open before a reload or a visit to the rules. */
export function startNewGameDialog() {
  for (const type of ["input", "change", "close"]) dialog.addEventListener(type, keepInHistory);
  addEventListener("hashchange", followLink);
  const { name, choices } = history.state?.newGame ?? {};
  const item = MENU.find((offered) => offered.name === name);
  if (item) show(item, { ...state.choices, ...choices, name: choices.name || identity.name });
  followLink();
}

function followLink() {
  const { game, position, level, isCutOff } = readGameLink(location.hash);
  const item = MENU.find(({ sizes }) => sizes.some(([name]) => name.startsWith(game.split(":")[0])));
  if (!game || !item) return;
  history.replaceState(null, "", `/${location.search}`);
  openNewGame(item, game, position, level);
  if (isCutOff) update({ hasGivenPosition: true, error: say("new-link-cut-off") });
}

function keepInHistory() {
  const newGame = dialog.open ? { name: state.item.name, choices: state.choices } : null;
  try {
    history.replaceState({ newGame }, "");
  } catch {
    // Browsers limit how often an entry may be replaced. A later change is kept.
  }
}

/**
 * @param {MenuItem} item
 * @param {Choices} choices
 */
function show(item, choices) {
  update({ item, choices, hasGivenPosition: choices.position !== "", error: "" });
  openDialog("new-game");
  keepInHistory();
  checkPosition();
  refreshOthers().then(() => update({}));
}

/**
 * @param {MenuItem} item
 * @param {string} [game] Which of its sizes, if not the usual one.
 * @param {string} [position]
 * @param {string} [opponent] One of the engine's levels or a character, if the computer is to play.
 */
export function openNewGame(item, game = item.name, position = "", opponent = "") {
  const isOffered = item.sizes.some(([name]) => name === game);
  const choices = {
    ...state.choices,
    ...(levels.split(" ").includes(opponent) && { opponent: "computer", character: ENGINE, level: opponent }),
    ...(CHARACTERS.some(({ id }) => id === opponent) && { opponent: "computer", character: opponent }),
    ...(opponent === ENGINE && { level: String(STRONGEST_LEVEL) }),
    game: isOffered ? game : "other",
    "other-game": isOffered ? (item.sizes.at(-1)?.[0] ?? "") : game,
    position,
    name: identity.name,
  };
  show(item, choices);
}

/**
 * Only a game's usual size and start have balanced openings.
 * @param {{item: MenuItem, choices: Choices}} state
 */
function canBeBalanced({ item, choices }) {
  const isUsual = choices.game === item.name && choices.position.trim() === "";
  return item.has_balanced_openings && isUsual && !chosenRule({ item, choices });
}

/**
 * The remembered opening rule counts only in a game that has it, and from the usual start.
 * @param {{item: MenuItem, choices: Choices}} state
 */
function chosenRule({ item, choices }) {
  return item.opening_rules.find(({ name }) => name === choices.opening && choices.position.trim() === "");
}

/**
 * The computer can be asked for an opening unless the first moves are settled in another way.
 * @param {{item: MenuItem, choices: Choices}} state
 */
function canAskForLine({ item, choices }) {
  const isBalanced = canBeBalanced({ item, choices }) && choices.balanced !== "";
  return choices.opponent === "computer" && !isBalanced && !chosenRule({ item, choices });
}

/**
 * The named openings are those of the usual board and start.
 * @param {{item: MenuItem, choices: Choices}} state
 */
function namedLines({ item, choices }) {
  return choices.game === item.name && choices.position.trim() === "" ? item.lines : [];
}

/** @param {{item: MenuItem, choices: Choices}} state */
function chosenLine({ item, choices }) {
  if (!canAskForLine({ item, choices })) return null;
  if (choices.line === "other") return choices["other-line"];
  return namedLines({ item, choices }).find(([name]) => name === choices.line)?.[0];
}

function chosenCharacter() {
  return CHARACTERS.find(({ id }) => id === state.choices.character) ?? CHARACTERS[0];
}

async function createTable() {
  state.choices = availableChoices();
  const { choices } = state;
  if (choices.clock === "other" && choices["other-clock"].trim() === "")
    return update({ error: say("new-clock-missing") });
  if (choices.opponent === "friend" && !(await saveName(choices.name))) return;
  const { id, player } = chosenCharacter();
  const offered = { canBeBalanced: canBeBalanced(state), persona: id === ENGINE ? undefined : player };
  const body = { ...tableOrder(choices, offered), opening: chosenRule(state)?.name, line: chosenLine(state) };
  const table = await request("POST", "/tables", { body });
  saveStored("new-game", Object.fromEntries(Object.entries(choices).filter(([name]) => name in DEFAULTS)));
  dialog.close();
  keepInHistory();
  location.assign(`/t/${table.id}`);
}

/**
 * The props that tie a field to one of the choices.
 * @param {keyof Choices} name
 * @returns {Props}
 */
function bind(name) {
  return { name, value: state.choices[name], oninput: (event) => choose(name, inputValue(event)) };
}

/**
 * @param {keyof Choices} name
 * @returns {Props}
 */
function bindCheckbox(name) {
  const checked = state.choices[name] !== "";
  return { name, checked, onchange: () => choose(name, checked ? "" : "on") };
}

/**
 * @param {keyof Choices} name
 * @param {string} legend
 */
function bindRadios(name, legend) {
  return {
    name,
    legend,
    value: state.choices[name],
    onChange: (/** @type {string} */ value) => choose(name, value),
  };
}

/** @param {typeof state} state */
function newGameView({ item, choices, hasGivenPosition, error }) {
  const others = othersFor(item.name);
  const opponents = [
    ...["computer", "friend", "shared", "watch"].map((value) => ({ value, label: say(`new-${value}`) })),
    ...(others.length > 0 ? [{ value: "other", label: say("new-bot-or-engine") }] : []),
  ];
  const position = { rows: 2, "aria-label": say("new-position"), placeholder: say("new-position-hint") };
  const submit = h("button", { class: "button primary wide", autofocus: true }, say("new-play"));
  return h(
    "form",
    { class: "stack", onsubmit: submitHandler(createTable, (error) => update({ error })) },
    dialogHead("new-game", item.title, h("a", { href: `/rules/${item.name}` }, say("rules-link"))),
    variantField(item),
    radioGroup(bindRadios("opponent", say("new-opponent")), opponents, { class: "segments pairs" }),
    choices.opponent === "other" && otherFields(others, choices),
    // The levels were rated in the usual game.
    playerFields(choices.game === item.name ? item : { ...item, ratings: [] }, choices.opponent),
    clockAndBoardFields(item, choices),
    openingField(item, choices),
    canAskForLine({ item, choices }) && lineFields(namedLines({ item, choices }), choices),
    canBeBalanced({ item, choices }) && checkbox(say("new-balanced"), bindCheckbox("balanced")),
    choices.opponent === "friend" && checkbox(say("new-listed"), bindCheckbox("listed")),
    h(
      "details",
      { open: hasGivenPosition },
      h("summary", {}, say("new-position")),
      h("textarea", { ...VERBATIM, ...position, ...bind("position") }),
    ),
    h("div", { class: "dialog-foot" }, errorText(error), submit),
  );
}

/**
 * The choice among a game's variants, if it has any.
 * @param {MenuItem} item
 */
function variantField(item) {
  const variants = MENU.filter(({ group }) => group === item.group);
  const onChange = (/** @type {string} */ game) =>
    update({ item: MENU.find(({ name }) => name === game), choices: { ...state.choices, game } });
  const options = variants.map(({ name, title }) => ({ value: name, label: title }));
  const group = { name: "variant", legend: say("new-variant"), value: item.name, onChange };
  return variants.length > 1 && radioGroup(group, options);
}

/**
 * @param {MenuItem} item
 * @param {Choices} choices
 */
function openingField(item, choices) {
  if (item.opening_rules.length === 0 || choices.position.trim() !== "") return null;
  const rule = chosenRule({ item, choices });
  const options = item.opening_rules.map(({ name, title }) => /** @type {const} */ ([name, title]));
  const props = { ...bind("opening"), value: rule?.name ?? "", "aria-describedby": "opening-summary" };
  return h(
    "div",
    {},
    field(say("new-opening"), select(props, [["", say("new-no-opening")], ...options])),
    h("small", { id: "opening-summary", class: "muted" }, rule?.summary),
  );
}

/**
 * @param {MenuItem["lines"]} lines
 * @param {Choices} choices
 */
function lineFields(lines, { line }) {
  /** @type {[string, string][]} */
  const options = [["", say("new-any-line")], ...lines, ["other", say("new-other")]];
  const value = options.some(([name]) => name === line) ? line : "";
  return [
    field(say("new-line"), select({ ...bind("line"), value }, options)),
    line === "other" && field(say("new-other-line"), h("input", { ...VERBATIM, ...bind("other-line") })),
  ];
}

/**
 * @param {[string, string][]} others
 * @param {Choices} choices
 */
function otherFields(others, { other, position }) {
  const canBeRated = other.startsWith("bot:") && identity.role !== "" && position.trim() === "";
  return [
    select({ ...bind("other"), value: other, "aria-label": say("new-bot-or-engine") }, others),
    canBeRated && checkbox(say("new-rated"), bindCheckbox("rated")),
  ];
}

function characterField() {
  const { id } = chosenCharacter();
  const options = CHARACTERS.map(
    ({ id, name, strength }) =>
      /** @type {const} */ ([id, `${name} · ${id === ENGINE ? say("new-engine") : strength}`]),
  );
  const props = { ...bind("character"), "aria-label": say("new-character"), "aria-describedby": "style" };
  const style = h("small", { id: "style" }, say(`opponent-style-${id}`));
  return h(
    "div",
    { id: "opponent", class: "opponent" },
    faceView(id),
    h("div", {}, select(props, options), style),
  );
}

/**
 * @param {MenuItem} item
 * @param {string} opponent
 */
function playerFields({ side_names: sideNames, ratings }, opponent) {
  const sides = [
    { value: "first", label: sideNames.first },
    { value: "random", label: say("new-random") },
    { value: "second", label: sideNames.second },
  ];
  const names = SIDES.map((side) =>
    field(
      sideNames[side],
      h("input", { ...bind(`${side}-name`), maxlength: 60, placeholder: say("new-name") }),
    ),
  );
  return [
    opponent === "computer" && [
      characterField(),
      state.choices.character === ENGINE && levelField("level", say("level"), ratings),
    ],
    opponent === "watch" && [
      levelField("level", say("level-of", { side: sideNames.first }), ratings),
      levelField("other-level", say("level-of", { side: sideNames.second }), ratings),
    ],
    ["computer", "friend", "other"].includes(opponent) &&
      radioGroup(bindRadios("side", say("new-side")), sides),
    opponent === "shared" && identity.role !== "pupil" && h("div", { class: "fields" }, names),
    opponent === "friend" &&
      !identity.role &&
      field(say("your-name"), h("input", { ...bind("name"), maxlength: 60, autocomplete: "nickname" })),
  ];
}

/**
 * @param {"level" | "other-level"} name
 * @param {string} legend
 * @param {number[]} ratings
 */
function levelField(name, legend, ratings) {
  const options = levels.split(" ").map((value, index) => {
    const rating = h("small", { "data-level": value }, String(ratings[index] ?? ""));
    return { value, label: [value, rating] };
  });
  const ends = [say("new-weakest"), ratings.length > 0 && say("new-ratings"), say("new-strongest")];
  const scale = h(
    "p",
    { class: "scale muted" },
    ends.map((text) => h("span", {}, text)),
  );
  return radioGroup(bindRadios(name, legend), options, { class: "segments rated" }, scale);
}

/**
 * @param {MenuItem} item
 * @param {Choices} choices
 */
function clockAndBoardFields({ sizes }, { game, clock }) {
  const other = /** @type {const} */ (["other", say("new-other")]);
  const clocks = CLOCKS.map((control) => /** @type {const} */ ([control, control]));
  return [
    h(
      "div",
      { class: "fields fitted" },
      field(say("new-clock"), select(bind("clock"), [["", say("new-no-clock")], ...clocks, other])),
      (sizes.length > 1 || game === "other") &&
        field(say("new-board"), select(bind("game"), [...sizes, other])),
    ),
    clock === "other" &&
      field(say("new-other-clock"), h("input", { ...VERBATIM, ...bind("other-clock"), placeholder: "7+2" })),
    game === "other" &&
      field(
        say("new-other-game"),
        h("input", { ...VERBATIM, ...bind("other-game") }),
        h("small", { class: "muted" }, nameForms),
      ),
  ];
}
