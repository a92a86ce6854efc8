// A day and its results in words.

import { gameTitle } from "../common/games.js";
import { gettext, language, ngettext } from "../common/i18n.js";
import { signedUnlessZero } from "../common/numbers.js";

/** @import {Daily, Outcome, Result} from "./types.js" */

/** @param {string} day such as "2026-12-26" */
export function dayName(day) {
  return new Date(`${day}T12:00Z`).toLocaleDateString(language, {
    month: "long",
    day: "numeric",
    timeZone: "UTC",
  });
}

/** @param {number} days */
export function streakName(days) {
  return ngettext("{n} day in a row", "{n} days in a row", days);
}

/** For a line of the ranking. @param {Result} result */
export function briefly({ gave_up, lead, won, turns = 0, cards = 0 }) {
  if (gave_up) return gettext("Given up");
  if (typeof lead === "number") return signedUnlessZero(lead);
  return won
    ? ngettext("Won in {n} turn", "Won in {n} turns", turns)
    : ngettext("{n} card left", "{n} cards left", cards);
}

/** @param {Result} result */
export function headline(result) {
  const { lead } = result;
  if (typeof lead !== "number") return briefly(result);
  if (lead === 0) return gettext("Level with the better bot");
  return lead > 0
    ? ngettext("Won by {n} point", "Won by {n} points", lead)
    : ngettext("Lost by {n} point", "Lost by {n} points", -lead);
}

/** @param {Outcome} outcome */
export function placeName({ place, ranked }) {
  return place === null ? "" : gettext("Place {place} of {count}", { place, count: ranked });
}

/** @param {Outcome} outcome */
export function besideMaster({ master }) {
  const words = {
    ahead: gettext("Better than the master"),
    level: gettext("As good as the master"),
    behind: gettext("The master did better"),
  };
  return master ? words[master.you_are] : "";
}

/** Says nothing of the cards, the score or the length of the game. @param {Daily} daily @param {Outcome} outcome */
export function lineToShare({ game, day, today, streak }, outcome) {
  const what = `Kibic · ${gettext("The deal of the day")} · ${gameTitle(game)} · ${dayName(day)}`;
  const how = [placeName(outcome), besideMaster(outcome), day === today && streak > 1 && streakName(streak)];
  return [what, ...how.filter(Boolean)].join(" · ");
}
