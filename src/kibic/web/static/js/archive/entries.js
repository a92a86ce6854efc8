// The lines of "My games", and its tables of results.

import { seatName } from "../board/names.js";
import { url } from "../common/api.js";
import { dateAndTime } from "../common/dates.js";
import { el, icon, tableOf } from "../common/dom.js";
import { gameTitle, levelName } from "../common/games.js";
import { gettext, ngettext, pgettext } from "../common/i18n.js";
import { opponentsOf, stateOf, timeLeftOf } from "../common/table-summary.js";
import { mainHolders } from "./holders.js";

/** @import {LeftGame, PastGame, Tally, Upload} from "./types.js" */
/** @typedef {import("../board/types.js").Wire["TableInBrief"]} OpenTable */

const MOST_NAMES = 4;

/** @param {number} count */
const playerCount = (count) => ngettext("{n} player", "{n} players", count);

/**
 * @param {{href?: string, title?: string, kind: string, picture: string, game: string, state: string, company: string, at: number}} about
 * @param {string} removal @param {() => unknown} remove
 */
function entry({ href, title, kind, picture, game, state, company, at }, removal, remove) {
  const when = dateAndTime(at);
  const label = `${removal}: ${title ?? gameTitle(game)}, ${when}`;
  const button = { type: "button", class: "button quiet round", "aria-label": label, title: removal };
  return el(
    "li",
    { class: kind },
    el(
      href ? "a" : "div",
      { class: "entry", href: href && url(href) },
      el("span", { class: "medal" }, icon(picture)),
      el("span", { class: "entry-title" }, el("b", {}, title ?? gameTitle(game)), " ", el("em", {}, state)),
      el("small", { class: "company" }, company),
      el("small", {}, when),
    ),
    el("button", { ...button, onclick: remove }, icon("trash")),
  );
}

/** @param {PastGame} past @param {() => unknown} remove */
export function pastEntry(past, remove) {
  const { id, game, finished, seat, practice } = past;
  const seats = mainHolders(past);
  const others = [...seats.keys()].filter((other) => other !== seat);
  const levels = new Set(others.map((other) => seats[other].level));
  const [level] = levels;
  const names =
    others.length > MOST_NAMES
      ? playerCount(seats.length)
      : others.map((other) => seatName(seats, other)).join(", ");
  const details = [practice && gettext("Practice"), levels.size === 1 && level && levelName(level), names];
  const company = details.filter(Boolean).join(" · ");
  const about = { href: `/replay/${id}`, game, company, at: finished, ...outcome(past, seats.length) };
  return entry(about, gettext("Delete"), remove);
}

/** @param {LeftGame} past @param {() => unknown} remove */
export function leftEntry(past, remove) {
  const { game, finished, players, practice } = past;
  const details = [practice && gettext("Practice"), playerCount(players), gettext("No replay until it ends")];
  const company = details.filter(Boolean).join(" · ");
  return entry({ game, company, at: finished, ...outcome(past, players) }, gettext("Delete"), remove);
}

/** @param {PastGame | LeftGame} past @param {number} players */
function outcome({ won, left, place }, players) {
  if (won) return { kind: "won", picture: "star", state: pgettext("outcome", "Won") };
  let state = pgettext("outcome", "Lost");
  if (left && place === null) state = pgettext("outcome", "Not counted");
  else if (left === "gave_up") state = pgettext("outcome", "Given up");
  else if (left === "left" && place === players) state = pgettext("outcome", "Lost by leaving");
  // Second place may be shared by all who did not win.
  else if (place !== null && place > 2) state = gettext("Place {place} of {players}", { place, players });
  return { kind: "lost", picture: "cards", state };
}

/** @param {OpenTable} table @param {() => unknown} leave */
export function unfinishedEntry(table, leave) {
  const about = {
    href: `/t/${table.id}`,
    kind: table.my_turn || table.can_start ? "open" : "pending",
    picture: table.my_turn || table.can_start ? "play" : "clock",
    game: table.game,
    state: stateOf(table),
    company: [opponentsOf(table), timeLeftOf(table)].filter(Boolean).join(" · "),
    at: table.updated,
  };
  return entry(about, gettext("Give up the seat"), leave);
}

/** @param {Upload} upload @param {() => unknown} remove */
export function uploadEntry({ id, game, players, uploaded, names, title, file_name, date, moves }, remove) {
  const named = names.filter(Boolean);
  const details = [
    (title || file_name) && gameTitle(game),
    named.length && players <= MOST_NAMES + 1 ? named.join(", ") : playerCount(players),
    date,
    ngettext("{n} move", "{n} moves", moves),
    title && file_name,
  ];
  const about = {
    href: `/replay/${id}`,
    kind: "upload",
    picture: "book",
    game,
    title: title || file_name || undefined,
    state: "",
    company: details.filter(Boolean).join(" · "),
    at: uploaded,
  };
  return entry(about, gettext("Delete"), remove);
}

/** @param {string} game @param {Tally[]} tallies */
export function resultTable(game, tallies) {
  const headings = [gettext("Opponents"), pgettext("count", "Games"), pgettext("count", "Wins"), "%"];
  const rows = tallies.map(({ against, played, won }) => {
    const bar = el("span", { class: "share" }, el("i"));
    bar.style.setProperty("--share", `${(100 * won) / played}%`);
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, opponentName(against), bar),
      el("td", {}, played),
      el("td", {}, won),
      el("td", { class: "rate" }, Math.round((100 * won) / played)),
    );
  });
  const notes = tallies
    .filter(({ weakened }) => weakened)
    .map(({ against, weakened }) => {
      const values = { opponents: opponentName(against), count: weakened };
      const sentence = gettext(
        "{opponents}: in {count} of these games the server could not keep up, and a weaker level made some of the bots' moves.",
        values,
      );
      return el("p", { class: "note" }, sentence);
    });
  const table = tableOf("", headings, rows);
  table.createCaption().append(gameTitle(game));
  return el("div", {}, table, notes);
}

/** @param {string} against */
function opponentName(against) {
  return against === "people" ? gettext("People") : levelName(against);
}
