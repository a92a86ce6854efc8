// The games, their options and the bot levels, as they come with the page, in the reader's language.

/** @import {Wire} from "../board/types.js" */

/** @type {Wire["Site"]} */
const site = JSON.parse(document.getElementById("kibic-data")?.textContent ?? "{}");

export const GAMES = site.games;
export const LANGUAGES = site.languages;
export const USUAL_LEVEL = site.usual_level;

/** The levels offered to players, weakest first. */
export const LEVELS = site.levels.filter((level) => level.offered).map((level) => level.name);

/** @param {string} game */
export const gameTitle = (game) => GAMES[game]?.title ?? game;

/** @param {string} name */
export const levelName = (name) => site.levels.find((level) => level.name === name)?.title ?? name;

/** The offered levels with their labels, for `choices`. @type {[string, string][]} */
export const LEVEL_CHOICES = LEVELS.map((level) => [level, levelName(level)]);
