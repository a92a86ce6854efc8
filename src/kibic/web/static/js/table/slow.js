// What only a slow table's page does. It is fetched when the table turns out to be one.

import { isSlow } from "../common/durations.js";
import { offerAlerts } from "./alert-offer.js";
import { tellMissed } from "./missed.js";

/** Returns what to call with each table that the board has shown.
 * @param {import("./visit.js").Visit} visit @param {import("../board/board.js").Board} board @param {HTMLElement} banners */
export function beginSlowVisit(visit, board, banners) {
  // The server alerts only those who are away, so a page that is out of sight leaves. It returns by itself.
  const leaveIfHidden = () => {
    if (document.hidden && isSlow(visit.table.options.clock)) visit.connection.close();
  };
  document.addEventListener("visibilitychange", leaveIfHidden);
  visit.on("table", () => setTimeout(leaveIfHidden));
  leaveIfHidden();
  offerAlerts(visit, banners);
  return (/** @type {import("./types.js").LiveTable} */ table) => tellMissed(table, board);
}
