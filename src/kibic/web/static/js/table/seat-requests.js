// The banner about a seat that is asked for, or was given to another: for the host, the asker and the owner.

import { paint } from "../board/paint.js";
import { button } from "../common/buttons.js";
import { confirmDialog } from "../common/dialogs.js";
import { gettext } from "../common/i18n.js";
import { banner } from "./banner.js";

/** @import {Wire} from "../board/types.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {HTMLElement} area */
export function paintSeatRequest(visit, area) {
  const { is_host, is_removed, onlookers, member, host, unattended, seats } = visit.table;
  const me = onlookers.find((onlooker) => onlooker.member === member);
  const asker = is_host ? onlookers.find((one) => one !== me && one.wants_seat !== null) : undefined;
  paint(area, [me, asker, is_host, is_removed, host, unattended, (me || asker) && seats], () => [
    is_removed && banner(gettext("The host has removed you from this table.")),
    me && ownRequest(visit, me),
    asker && decision(visit, asker),
  ]);
}

/** @param {Visit} visit @param {Wire["Onlooker"]} me */
function ownRequest(visit, { member, wants_seat: seat, lost_seat: lost }) {
  const { is_host, host, unattended, seats } = visit.table;
  if (lost !== undefined && (seat === null || is_host)) {
    const back = is_host
      ? button(gettext("Take it back"), () => visit.ask("give-seat", { seat: lost, member }), "primary small")
      : button(gettext("Ask for it back"), () => visit.ask("ask-seat", { seat: lost }), "primary small");
    const sentence =
      seats[lost].kind === "empty"
        ? gettext("Your seat was given away while you were gone.")
        : gettext("Your seat was given away while you were gone. {name} has it now.", {
            name: visit.nameOf(lost),
          });
    return banner(sentence, back);
  }
  if (seat === null) return null;
  const cancel = button(gettext("Cancel"), () => visit.ask("ask-seat", { seat: null }), "small");
  if (host?.online) return banner(gettext("The host has been asked for your seat."), cancel);
  if (!unattended || !seats[seat].is_host)
    return banner(gettext("The host is away. You get an answer when a player is here."), cancel);
  const take = button(gettext("Take the seat"), () => visit.ask("take-seat"), "primary small");
  return banner(gettext("The host is away, and there is nobody else to ask."), take, cancel);
}

/** @param {Visit} visit @param {Wire["Onlooker"]} asker */
function decision(visit, asker) {
  const { member, wants_seat: seat, lost_seat: lost } = asker;
  if (seat === null) return null;
  const names = { name: visit.onlookerName(asker), other: visit.nameOf(seat) };
  return banner(
    seat === lost
      ? gettext("{name} has returned, and asks for their own seat back: {other}.", names)
      : gettext("{name} asks to take over this seat: {other}.", names),
    button(gettext("Allow"), () => giveSeat(visit, asker, seat), "primary small"),
    button(gettext("Refuse"), () => visit.ask("refuse-seat", { member }), "small"),
  );
}

/** As the host. Another person's seat is only lent, after a question. @param {Visit} visit @param {Wire["Onlooker"]} asker @param {number} seat */
export async function giveSeat(visit, asker, seat) {
  const holder = visit.table.seats[seat].member;
  if (holder && seat !== asker.lost_seat) {
    const names = { name: visit.onlookerName(asker), other: visit.nameOf(seat) };
    const warning =
      visit.table.status === "playing"
        ? gettext(
            "{other} is away. {name} will see their cards and play on with them. {other} can ask for the seat back.",
            names,
          )
        : gettext(
            "{other} is away. {name} will sit in their place. {other} can ask for the seat back.",
            names,
          );
    if (!(await confirmDialog(gettext("Give this seat away?"), warning, gettext("Give the seat")))) return;
    // Seats may have moved while the question was open.
    if (visit.table.seats[seat]?.member !== holder) return;
  }
  await visit.ask("give-seat", { seat, member: asker.member, lend: true });
}
