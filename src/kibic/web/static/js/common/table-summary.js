// An unfinished game in a few words, for the lists of them.

import { roughTime } from "./durations.js";
import { gettext, ngettext } from "./i18n.js";

/** @typedef {import("../board/types.js").Wire["TableInBrief"]} Summary */

const MOST_NAMES = 4;

/** @param {Summary} table */
export function opponentsOf({ names, bots, players }) {
  const people = names.slice(0, MOST_NAMES).map((name) => name || gettext("Guest"));
  if (names.length > MOST_NAMES) people.push(`+${names.length - MOST_NAMES}`);
  if (bots) people.push(ngettext("{n} bot", "{n} bots", bots));
  return people.join(", ") || ngettext("{n} player", "{n} players", players);
}

/** Whom the table waits for, or "". @param {Summary} table */
export function stateOf({ status, my_turn, can_start, waiting_for }) {
  if (can_start) return gettext("You can start the game");
  if (status === "waiting") return gettext("Waiting room");
  if (my_turn) return gettext("Your turn");
  return waiting_for === null ? "" : gettext("{name} to play", { name: waiting_for || gettext("Guest") });
}

/** At a slow table, what is left of the turn. Else "". @param {Summary} table */
export function timeLeftOf({ seconds_left }) {
  return seconds_left === null ? "" : gettext("{time} left", { time: roughTime(seconds_left) });
}
