// What needs saying above the table: a lost connection, a wish for a seat, a player who is away.

import { paint } from "../board/paint.js";
import { el, toast } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { button } from "./buttons.js";

/** @import {Visit} from "./visit.js" */

// A reload or a blink of the network is over before anyone needs to hear of it.
const BLINK_MS = 700;
const AWAY_MS = 2500;

/** @param {Visit} visit @param {HTMLElement} area */
export function showBanners(visit, area) {
  const [connection, wish, away] = [el("div"), el("div"), el("div")];
  area.append(connection, wish, away);
  let connectionTimer = 0;
  let awayTimer = 0;
  let wasAsking = false;

  visit.on("connection", ({ isUp, reason }) => {
    const show = () => paint(connection, [isUp, reason], () => [!isUp && reconnecting(reason)]);
    if (isUp) clearTimeout(connectionTimer);
    connectionTimer = isUp ? 0 : connectionTimer || setTimeout(show, BLINK_MS);
    if (isUp || connection.firstChild) show();
  });

  visit.on("table", ({ onlookers, member }) => {
    const me = onlookers.find((/** @type {{member: string}} */ onlooker) => onlooker.member === member);
    if (wasAsking && me?.wants_seat === null) toast(gettext("You stay as an onlooker."));
    wasAsking = Boolean(me) && me.wants_seat !== null;
    paintWish(visit, wish);
    clearTimeout(awayTimer);
    const seat = awaitedSeat(visit);
    const show = () => paint(away, seat, () => [seat !== null && coverOffer(visit, seat)]);
    if (seat === null || away.firstChild) show();
    else awayTimer = setTimeout(show, AWAY_MS);
  });
}

/** @param {string} text @param {...HTMLElement} buttons */
function banner(text, ...buttons) {
  return el("div", { class: "banner" }, el("p", {}, text), buttons);
}

/** @param {string} reason */
function reconnecting(reason) {
  const notice = banner(reason || gettext("Reconnecting… Your seat and your move are safe."));
  notice.classList.add("reconnecting");
  return notice;
}

/** The seat of an absent player for whom the game is waiting. @param {Visit} visit */
function awaitedSeat({ table }) {
  const occupant = table.seats[table.to_move ?? -1];
  const mayCover = table.seat !== null || table.is_host;
  return mayCover && occupant && !occupant.online && !occupant.covered ? table.to_move : null;
}

/** @param {Visit} visit @param {number} seat */
function coverOffer(visit, seat) {
  return banner(
    gettext("{name} is away.", { name: visit.nameOf(seat) }),
    button(gettext("Let a bot cover"), () => visit.ask("cover", { seat }), "primary small"),
  );
}

/** @param {Visit} visit @param {HTMLElement} area */
function paintWish(visit, area) {
  const { is_host, onlookers, member: me } = visit.table;
  const asker = onlookers.find(({ member, wants_seat }) => wants_seat !== null && (is_host || member === me));
  paint(area, [asker, is_host], () => {
    if (!asker || asker.wants_seat === null) return [];
    const { member, wants_seat: seat } = asker;
    if (!is_host) {
      const cancel = button(gettext("Cancel"), () => visit.ask("ask-seat", { seat: null }), "small");
      return [banner(gettext("The host has been asked for your seat."), cancel)];
    }
    const names = { name: visit.onlookerName(asker), other: visit.nameOf(seat) };
    return [
      banner(
        gettext("{name} asks to take over this seat: {other}.", names),
        button(gettext("Allow"), () => visit.ask("give-seat", { seat, member }), "primary small"),
        button(gettext("Refuse"), () => visit.ask("refuse-seat", { member }), "small"),
      ),
    ];
  });
}
