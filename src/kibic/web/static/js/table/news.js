// What has changed around the game from one table to the next, in words.

import { seatName } from "../board/names.js";
import { clockRule } from "../common/durations.js";
import { gettext } from "../common/i18n.js";

/** @import {LiveTable} from "./types.js" */

/** @param {LiveTable} before @param {LiveTable} after @returns {string[]} */
export function newsBetween(before, after) {
  const own = ownSeat(before, after);
  // A quick table changes several seats at once, and one's own is the one that matters.
  if (own && after.quick) return [own];
  return [
    own,
    ...seatNews(before, after),
    ...arrivals(before, after),
    hostNews(before, after),
    ownName(before, after),
    ...settingsNews(before, after),
  ].flatMap((sentence) => (typeof sentence === "string" && sentence ? [sentence] : []));
}

/** @param {LiveTable} table @param {string | null | undefined} member */
const seatOf = (table, member) => table.seats.findIndex((seat) => member && seat.member === member);

/** @param {LiveTable} before @param {LiveTable} after */
function ownSeat(before, after) {
  if (!after.member || after.member !== before.member) return null;
  if (before.seat === null) return after.seat !== null && gettext("The seat is yours now.");
  if (after.quick) return after.seat === null && gettext("The next match began without you.");
  // Someone whose own seat was lent is told by a banner, which offers to ask for it back.
  const me = after.onlookers.find(({ member }) => member === after.member);
  if (!me || me.lost_seat !== undefined || !after.seats[before.seat]?.member) return null;
  return gettext("{name} has this seat now, and you are an onlooker.", {
    name: seatName(after.seats, before.seat),
  });
}

/** @param {LiveTable} before @param {LiveTable} after */
function seatNews(before, after) {
  const sentences = before.seats.map(({ member, chair, covered }, seat) => {
    if (!member || member === before.member) return null;
    const name = seatName(before.seats, seat);
    const now = after.seats[seatOf(after, member)];
    if (now && (covered || !now.covered)) return null;
    if (now) {
      return after.quick && now.idle
        ? gettext("{name} keeps running out of time, so a bot takes over.", { name })
        : gettext("A bot is covering for {name}.", { name });
    }
    if (after.onlookers.some((one) => after.quick && one.member === member))
      return gettext("{name} sits this match out.", { name });
    const place = after.seats.findIndex((one) => one.chair === chair && one.member);
    if (place < 0 || seatOf(before, after.seats[place].member) >= 0) {
      const isPlayedOn = before.status === "playing" && after.status === "playing";
      return isPlayedOn && after.seats[seat].kind === "bot"
        ? gettext("{name} is no longer at the table. The bot {bot} plays on with those cards.", {
            name,
            bot: seatName(after.seats, seat),
          })
        : gettext("{name} is no longer at the table.", { name });
    }
    const other = seatName(after.seats, place);
    if (place === after.seat || other === name) return null;
    return gettext("{other} takes over this seat: {name}.", { name, other });
  });
  const isReordered = after.status === "waiting" && before.players === after.players && !after.is_host;
  if (isReordered && before.seats.some(({ chair }, seat) => chair !== after.seats[seat].chair)) {
    sentences.push(gettext("The host has changed the order of the seats."));
  }
  if (before.status === "over" && after.status === "playing" && !before.ready.includes(before.seat ?? -1)) {
    const hasCompany = after.seats.some(({ member }) => member && member !== after.member);
    if (hasCompany) sentences.push(gettext("A new match has begun."));
  }
  return sentences;
}

/** Others who come to a quick-play table after its start. @param {LiveTable} before @param {LiveTable} after */
function arrivals(before, after) {
  if (!after.quick || before.status === "waiting") return [];
  const wasInLine = (/** @type {string} */ member) =>
    before.onlookers.some((one) => one.member === member && one.next_up);
  const inLine = after.onlookers
    .filter(({ member, next_up }) => next_up && member !== after.member && !wasInLine(member))
    .map(({ name }) => gettext("{name} joins in at the next deal.", { name: name || gettext("Guest") }));
  const seated = after.seats.map(({ member }, seat) => {
    const isNew = member && member !== after.member && seatOf(before, member) < 0;
    return isNew && gettext("{name} takes a bot's seat.", { name: seatName(after.seats, seat) });
  });
  return [...inLine, ...seated];
}

/** @param {LiveTable} before @param {LiveTable} after */
function hostNews(before, after) {
  const { host } = after;
  if (!host || host.member === before.host?.member) return null;
  if (after.is_host) return gettext("You are the host now.");
  const seat = seatOf(after, host.member);
  const name = seat < 0 ? host.name || gettext("Guest") : seatName(after.seats, seat);
  return gettext("{name} is the host now.", { name });
}

/** @param {LiveTable} before @param {LiveTable} after */
function ownName(before, after) {
  // Someone who asks for their own forgotten seat gets the plain name with it.
  if (after.onlookers.some(({ member, wants_seat }) => member === after.member && wants_seat !== null))
    return null;
  const [old, name] = [before, after].map(
    (table) =>
      [...table.seats, ...table.onlookers].find(({ member }) => member && member === table.member)?.name,
  );
  const isNumbered = name && name !== old && / \(\d+\)$/.test(name);
  return isNumbered && gettext("Someone here already has your name, so you are {name}.", { name });
}

/** @param {LiveTable} before @param {LiveTable} after */
function settingsNews(before, after) {
  // A visitor who has not joined reads all this on the page.
  if (after.is_host || !after.member) return [];
  const { clock } = after.options;
  const clockNews = clock ? clockRule(clock) : gettext("The host has turned the clock off.");
  return [
    clock !== before.options.clock && clockNews,
    after.listed && !before.listed && gettext("This table is on the home page, so anyone can sit down."),
    after.locked && !before.locked && gettext("The host has locked this table."),
    before.locked && !after.locked && gettext("The table is open again."),
  ];
}
