// The games and the bot levels. The engine's own limits and options come with the page.

import { gettext, pgettext } from "./i18n.js";

/** @typedef {{name: string, default: boolean | number, low: number, high: number}} Option */
/** @typedef {{title: string, min_players: number, max_players: number, options: Option[]}} GameKind */

/** @type {{games: Record<string, GameKind>, languages: [string, string][]}} */
const data = JSON.parse(document.getElementById("kibic-data")?.textContent ?? "{}");

export const GAMES = data.games;
export const LANGUAGES = data.languages;

/** The levels offered to players, weakest first. */
export const LEVELS = ["beginner", "steady", "expert"];

/** @param {string} game */
export function gameTitle(game) {
  const titles = { makao: gettext("Makaó"), fortuna: gettext("Fortuna Remi") };
  return /** @type {Record<string, string>} */ (titles)[game] ?? GAMES[game]?.title ?? game;
}

/** @param {string} level */
export function levelName(level) {
  /** @type {Record<string, string>} */
  const names = {
    random: pgettext("bot level", "Random"),
    beginner: pgettext("bot level", "Beginner"),
    steady: pgettext("bot level", "Steady"),
    expert: pgettext("bot level", "Expert"),
  };
  return names[level] ?? level;
}
