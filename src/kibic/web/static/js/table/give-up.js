import { confirmGivingUp } from "../archive/giving-up.js";
import { url } from "../common/api.js";
import { dailyResults } from "./daily.js";

/** @import {Visit} from "./visit.js" */

/** Whether the player is alone against bots in a running match. @param {Visit} visit */
export function canGiveUp({ table }) {
  return (
    table.status === "playing" &&
    table.seat !== null &&
    table.seats.filter((seat) => seat.member).length === 1 &&
    !table.onlookers.some((onlooker) => onlooker.next_up)
  );
}

/** @param {Visit} visit */
export async function giveUp(visit) {
  const { table } = visit;
  if (!(await confirmGivingUp(Boolean(table.daily), visit.rating.stake))) return;
  // Hearing that the table is gone would reload the page before the answer came.
  visit.connection.close();
  const answer = await visit.ask("give-up");
  // The table is gone, so "Back" must not lead to it.
  if (answer) location.replace(table.daily ? dailyResults(table) : url(`/replay/${answer.match}`));
  else visit.connection.reopen();
}
