/** Builders for the API's shapes, and seeded randomness. */

/** A function that gives the same integers below its argument on every run. */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function shuffled(items, random) {
  const rest = [...items];
  return items.map(() => rest.splice(random(rest.length), 1)[0]);
}

/** A ply that puts a piece on a cell. Its id is the cell's number. */
export function placing(cell, piece = "x") {
  return {
    id: String(cell),
    gestures: [{ to: cell }],
    effects: [{ from: null, to: [cell, piece] }],
    scene: { marks: [] },
  };
}

export const PASS = { id: "pass", gestures: [], effects: [], scene: { marks: [] } };
