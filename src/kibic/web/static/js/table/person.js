// Someone's name at the table, which leads to blocking or reporting them.

import { url } from "../common/api.js";
import { toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { nameButton } from "../common/name-button.js";
import { playPeople } from "../common/quick-play.js";

/** @import {Visit} from "./visit.js" */
/** @typedef {{member: string, name: string | null, text?: string}} Person As in a seat or a chat line. */

/** @param {Visit} visit @param {Person} person @param {string} name what the page calls them
 * @param {HTMLElement} [list] Takes the focus after a block, which hides the button. */
export function personButton(visit, person, name, list) {
  const button = nameButton(name, () => subject(visit, person, list));
  return el("b", {}, button);
}

/** @param {Visit} visit @param {string} member */
export const isBlocked = (visit, member) => Boolean(visit.table.blocked?.includes(member));

/** Says why the next match began without this player. @param {Visit} visit */
export function explainLeavingAfterBlock(visit) {
  let satWithBlocked = false;
  visit.on("table", () => {
    const { seats, member, is_removed } = visit.table;
    // Later, so that it replaces the notice that gives no reason.
    if (satWithBlocked && !member && !is_removed)
      setTimeout(() => toast(gettext("You have left this table, since you blocked someone at it.")));
    satWithBlocked = seats.some((seat) => isBlocked(visit, seat.member ?? ""));
  });
}

/** @param {Visit} visit @param {Person} person @param {HTMLElement} [list] */
function subject(visit, { member, name, text }, list) {
  const { seats, seat, status, is_host, quick, game, rules } = visit.table;
  const sitTogether = seat !== null && seats.some((other) => other.member === member);
  const leavesNow = sitTogether && status === "waiting" && !is_host;
  return {
    who: { table: visit.id, member },
    line: text,
    hasNoName: !name,
    isBlocked: isBlocked(visit, member),
    consequence: sitTogether ? consequence(status, is_host) : undefined,
    onBlocked() {
      if (!leavesNow) list?.focus();
      else if (quick) playPeople(game, rules);
      else location.assign(url("/"));
    },
  };
}

/** @param {string} status @param {boolean} isHost */
function consequence(status, isHost) {
  if (status === "waiting")
    return isHost ? gettext("They lose their seat at this table.") : gettext("You leave this table.");
  return isHost
    ? gettext("They lose their seat when the next match is dealt.")
    : gettext("You leave this table when the next match is dealt.");
}
