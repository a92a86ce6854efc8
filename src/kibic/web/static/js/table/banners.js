// What needs saying above the table: a lost connection, a turn played for you, a player who holds it up.

import { paint } from "../board/paint.js";
import { substituteOf } from "../board/substitutes.js";
import { button } from "../common/buttons.js";
import { toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { isSlow } from "../common/durations.js";
import { gettext } from "../common/i18n.js";
import { banner } from "./banner.js";
import { newsBetween } from "./news.js";
import { paintRematchBanner } from "./rematch.js";
import { paintSeatRequest } from "./seat-requests.js";

/** @import {LiveTable} from "./types.js" */
/** @import {Visit} from "./visit.js" */

// A reload or a blink of the network is over before anyone needs to hear of it.
const BLINK_MS = 700;
const AWAY_MS = 2500;
// Someone who has just come back gets this long before they are called idle.
const RETURN_MS = 30_000;

/** @param {Visit} visit @param {HTMLElement} area */
export function showBanners(visit, area) {
  const [connection, request, own, holdUp, again] = Array.from({ length: 5 }, () => el("div"));
  area.append(connection, request, own, holdUp, again);
  tellConnection(visit, connection);
  tellOwnTurns(visit, own);
  offerCover(visit, holdUp);
  /** @type {LiveTable | null} */
  let before = null;
  visit.on("table", (/** @type {LiveTable} */ table) => {
    paintSeatRequest(visit, request);
    paintRematchBanner(visit, again);
    const news = before ? newsBetween(before, table) : [];
    const wish = (/** @type {LiveTable} */ { onlookers, member }) =>
      onlookers.find((onlooker) => onlooker.member === member)?.wants_seat;
    if (before && typeof wish(before) === "number" && wish(table) === null) {
      news.push(gettext("You stay as an onlooker."));
    }
    before = table;
    // Later, since a dialog that this table closes would take the notice with it.
    if (news.length) setTimeout(() => toast(news.join(" ")));
  });
}

/** @param {Visit} visit @param {HTMLElement} area */
function tellConnection(visit, area) {
  let timer = 0;
  visit.on("connection", ({ isUp, reason }) => {
    const show = () =>
      paint(area, [isUp, reason], () => {
        if (isUp) return [];
        const notice = banner(reason || reconnecting(visit));
        notice.classList.add("reconnecting");
        return [notice];
      });
    if (isUp) clearTimeout(timer);
    timer = isUp ? 0 : timer || setTimeout(show, BLINK_MS);
    if (isUp || area.firstChild) show();
  });
}

/** Promises only what holds: a clock keeps running, and other people can let a bot cover. @param {Visit} visit */
function reconnecting(visit) {
  const { status, seat, options } = visit.table;
  if (status !== "playing" || seat === null) return gettext("Reconnecting…");
  if (isSlow(options.clock)) return gettext("Reconnecting…");
  if (options.clock) return gettext("Reconnecting… If your time runs out, a bot plays your turn.");
  return visit.hasCompany
    ? gettext("Reconnecting… The others can let a bot cover until you are back.")
    : gettext("Reconnecting… Your seat and your move are safe.");
}

/** A turn that was played for you stays on show until you have seen it. @param {Visit} visit @param {HTMLElement} area */
function tellOwnTurns(visit, area) {
  /** @type {string | undefined} */
  let reason;
  let toldAt = -1;
  function render() {
    const { seats, seat, status } = visit.table;
    const isCovered = status === "playing" && seats[seat ?? -1]?.covered;
    const dismiss = () => {
      reason = undefined;
      render();
    };
    paint(area, [isCovered, reason], () => {
      if (isCovered) {
        const resume = button(gettext("I am back"), () => visit.ask("resume").then(dismiss), "primary small");
        return [banner(gettext("A bot is playing for you."), resume)];
      }
      const sentence =
        reason === "clock"
          ? gettext("Your time ran out, so a bot played for you.")
          : gettext("A bot played for you while you were away.");
      return [reason && banner(sentence, button(gettext("OK"), dismiss, "small"))];
    });
  }
  visit.on("table", (/** @type {LiveTable} */ { events, recent, seat, revision }) => {
    const own = (recent ?? events).filter((event) => event.seat === seat && seat !== null).pop();
    if (own && revision !== toldAt) reason = substituteOf(own)?.reason;
    toldAt = revision;
    render();
  });
}

/** Offers a bot for the player to move, once they have been away or idle for a while. @param {Visit} visit @param {HTMLElement} area */
function offerCover(visit, area) {
  let timer = 0;
  let wasAway = false;
  let returnedAt = Number.NEGATIVE_INFINITY;
  visit.on("table", (/** @type {LiveTable} */ { seats, to_move: seat, idle_in, ...me }) => {
    clearTimeout(timer);
    const occupant = seats[seat ?? -1];
    const isAway = Boolean(occupant) && !occupant.online;
    if (wasAway && occupant?.online && occupant.member) returnedAt = performance.now();
    wasAway = isAway;
    const hide = () => paint(area, null, () => []);
    if (seat === null || occupant.covered || (me.seat === null && !me.is_host)) return hide();
    if ((!isAway && idle_in === undefined) || me.have_time?.includes(seat)) return hide();
    const name = visit.nameOf(seat);
    const show = () =>
      paint(area, [seat, name, isAway], () => [
        banner(
          isAway
            ? gettext("{name} is away.", { name })
            : gettext("{name} has not moved for a while.", { name }),
          button(
            gettext("Let a bot cover"),
            () => visit.ask("cover", { seat, idle: !isAway }),
            "primary small",
          ),
        ),
      ]);
    const wait = isAway ? 0 : Math.max((idle_in ?? 0) * 1000, returnedAt + RETURN_MS - performance.now());
    if (wait <= 0 && area.firstChild) return show();
    hide();
    timer = setTimeout(show, wait + AWAY_MS);
  });
}
