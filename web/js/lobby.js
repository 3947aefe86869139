/** @import { Card, LobbyMessage } from "#api" */

import { apiUrl } from "./api.js";
import { Connection } from "./connection.js";

/**
 * Subscribes to the listed tables at one stage.
 * @param {"open" | "playing"} stage
 * @param {(cards: Card[]) => void} onCards
 * @param {(isConnected: boolean) => void} [onStatus]
 */
export function watchLobby(stage, onCards, onStatus = () => {}) {
  /** @type {Card[]} */
  let cards = [];
  new Connection(apiUrl("/lobby/live", { query: { stage } }), {
    /** @param {LobbyMessage} message */
    onMessage(message) {
      if (message.type !== "lobby") return;
      const latest = new Map([...cards, ...message.tables].map((card) => [card.id, card]));
      cards = message.ids.flatMap((id) => latest.get(id) ?? []);
      onCards(cards);
    },
    onStatus,
  });
}
