// The lines of "My games", and its tables of results.

import { seatName } from "../board/names.js";
import { url } from "../common/api.js";
import { el, icon } from "../common/dom.js";
import { gameTitle, levelName } from "../common/games.js";
import { gettext, language, ngettext, pgettext } from "../common/i18n.js";

/** @import {PastGame, Tally, Upload} from "./types.js" */
/** @typedef {import("../board/types.js").Wire["TableInBrief"]} OpenTable */

const MOST_NAMES = 4;
const moment = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} count */
const playerCount = (count) => ngettext("{n} player", "{n} players", count);

/**
 * @param {{href: string, kind: string, picture: string, game: string, state: string, company: string, at: number}} about
 * @param {string} removal @param {() => unknown} remove
 */
function entry({ href, kind, picture, game, state, company, at }, removal, remove) {
  const when = moment.format(at * 1000);
  const label = `${removal}: ${gameTitle(game)}, ${when}`;
  const button = { type: "button", class: "button quiet round", "aria-label": label, title: removal };
  return el(
    "li",
    { class: kind },
    el(
      "a",
      { href: url(href) },
      el("span", { class: "medal" }, icon(picture)),
      el("span", { class: "entry-title" }, el("b", {}, gameTitle(game)), " ", el("em", {}, state)),
      el("small", { class: "company" }, company),
      el("small", {}, when),
    ),
    el("button", { ...button, onclick: remove }, icon("trash")),
  );
}

/** @param {PastGame} past @param {() => unknown} remove */
export function pastEntry({ id, game, finished, seat, won, practice, seats }, remove) {
  const others = [...seats.keys()].filter((other) => other !== seat);
  const levels = new Set(others.map((other) => seats[other].level));
  const [level] = levels;
  const names =
    others.length > MOST_NAMES
      ? playerCount(seats.length)
      : others.map((other) => seatName(seats, other)).join(", ");
  const details = [practice && gettext("Practice"), levels.size === 1 && level && levelName(level), names];
  const outcome = won
    ? { kind: "won", picture: "star", state: pgettext("outcome", "Won") }
    : { kind: "lost", picture: "cards", state: pgettext("outcome", "Lost") };
  const company = details.filter(Boolean).join(" · ");
  return entry({ href: `/replay/${id}`, game, company, at: finished, ...outcome }, gettext("Delete"), remove);
}

/** @param {OpenTable} table @param {() => unknown} leave */
export function unfinishedEntry({ id, game, status, players, my_turn, updated }, leave) {
  const state = status === "waiting" ? gettext("Waiting room") : my_turn ? gettext("Your turn") : "";
  const about = {
    href: `/t/${id}`,
    kind: "open",
    picture: "play",
    game,
    state,
    company: playerCount(players),
    at: updated,
  };
  return entry(about, gettext("Give up the seat"), leave);
}

/** @param {Upload} upload @param {() => unknown} remove */
export function uploadEntry({ id, game, players, uploaded }, remove) {
  const about = {
    href: `/replay/${id}`,
    kind: "upload",
    picture: "book",
    game,
    state: "",
    company: playerCount(players),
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
      el("th", { scope: "row" }, against === "people" ? gettext("People") : levelName(against), bar),
      el("td", {}, played),
      el("td", {}, won),
      el("td", { class: "rate" }, Math.round((100 * won) / played)),
    );
  });
  const head = el(
    "tr",
    {},
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  return el("table", {}, el("caption", {}, gameTitle(game)), el("thead", {}, head), el("tbody", {}, rows));
}
