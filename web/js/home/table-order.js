/** Turns the choices of the new-game dialog into a request for a table. */

/** @import { TableOrder } from "#api" */

/**
 * The dialog's fields. Where `game`, `clock` or `line` is "other", the field named after it holds the value.
 * @typedef {Record<"opponent" | "character" | "level" | "other-level" | "side" | "first-name" | "second-name" | "name" | "clock"
 *   | "other-clock" | "game" | "other-game" | "position" | "balanced" | "opening" | "line" | "other-line" | "listed"
 *   | "other" | "rated", string>} Choices
 */

/**
 * @param {Choices} choices
 * @param {{canBeBalanced?: boolean, persona?: string}} offered `persona` is the seat of the chosen
 *   character, unless that is the engine.
 * @param {boolean} [goesFirstByLot]
 * @returns {TableOrder}
 */
export function tableOrder(
  choices,
  { canBeBalanced = false, persona } = {},
  goesFirstByLot = Math.random() < 0.5,
) {
  const chosen = (/** @type {"game" | "clock"} */ name) =>
    choices[name] === "other" ? choices[`other-${name}`] : choices[name];
  return {
    game: chosen("game"),
    clock: chosen("clock") || null,
    position: choices.position.trim() || null,
    balanced: canBeBalanced && choices.balanced !== "",
    ...seating(choices, persona, choices.side === "random" ? goesFirstByLot : choices.side === "first"),
  };
}

/**
 * @param {Choices} choices
 * @param {string | undefined} persona
 * @param {boolean} goesFirst
 */
function seating(choices, persona, goesFirst) {
  const computer = `computer:${choices.level}`;
  if (choices.opponent === "watch") return { first: computer, second: `computer:${choices["other-level"]}` };
  if (choices.opponent === "shared")
    return {
      first: "me",
      second: "me",
      names: { first: choices["first-name"], second: choices["second-name"] },
    };
  const isFriend = choices.opponent === "friend";
  const isOther = choices.opponent === "other";
  const opponent = isFriend ? "open" : isOther ? choices.other : (persona ?? computer);
  const seats = goesFirst ? { first: "me", second: opponent } : { first: opponent, second: "me" };
  const isRated = opponent.startsWith("bot:") && choices.rated === "on";
  return { ...seats, listed: isFriend && choices.listed !== "", ...(isRated && { rated: true }) };
}
