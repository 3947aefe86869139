/** @import { Card } from "./types.js" */

import { Connection } from "./connection.js";

/**
 * Follows the listed tables at one stage.
 * @param {"open" | "playing"} stage
 * @param {(cards: Card[]) => void} onCards
 * @param {(isUp: boolean) => void} [onLine]
 */
export function followLobby(stage, onCards, onLine = () => {}) {
  /** @type {Card[]} */
  let cards = [];
  new Connection(`/lobby/live?stage=${stage}`, {
    /** @param {{ids?: string[], tables: Card[]}} news */
    onMessage({ ids, tables }) {
      if (!ids) return;
      const latest = new Map([...cards, ...tables].map((card) => [card.id, card]));
      cards = ids.flatMap((id) => latest.get(id) ?? []);
      onCards(cards);
    },
    onLine,
  });
}
