/** @import { TableClient } from "./client.js" */

import { timeLeft } from "../clock.js";
import { showError } from "../feedback.js";
import { playerBar } from "../player-bar.js";
import { opposite } from "../sides.js";
import { say } from "../strings.js";
import { iconButton } from "../widgets.js";

/**
 * The two players' bars.
 * @param {TableClient} client
 */
export function seatsView(client) {
  const { table, scene, layout, bottomSide } = client;
  const onclick = () => client.act({ action: "give_time" }).catch(showError);
  return [opposite(bottomSide), bottomSide].map((side) => {
    const [player, time] = [table.seats[side], timeLeft(client, side)];
    return playerBar({
      place: side === bottomSide ? "bottom" : "top",
      side,
      player,
      tally: scene.tally[side],
      layout,
      note: player.away && !table.solo && table.stage !== "over" ? say("seat-away") : "",
      clock: time && { ...time, isRunning: table.clock?.running === side && client.offlineAt === null },
      isToMove: table.turn === side && table.stage === "playing",
      action:
        !player.yours &&
        table.can.includes("give_time") &&
        iconButton(say("act-give-time"), "plus", { class: "tool give-time", onclick }),
    });
  });
}
