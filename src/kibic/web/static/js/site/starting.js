// Opening a new table, the way this browser's player last set one up.

import { post, url } from "../common/api.js";
import { toast } from "../common/dom.js";
import { GAMES, LEVELS, USUAL_LEVEL } from "../common/games.js";
import { isValueOf } from "../common/house-rules.js";
import { recall, remember } from "../common/memory.js";
import { settings } from "../common/settings.js";

/** @typedef {{players: number, rules: import("../common/house-rules.js").Rules}} Choices */

const USUAL_PLAYERS = 4;

/** What no longer fits the game falls back to its default. @param {string} game @returns {Choices} */
export function lastChoices(game) {
  const kind = GAMES[game];
  const saved = recall(`set-up.${game}`);
  /** @param {any} value @param {number} low @param {number} high */
  const within = (value, low, high) => Number.isInteger(value) && value >= low && value <= high;
  const rules = kind.options.map((option) => {
    const value = saved?.rules?.[option.name];
    return [option.name, isValueOf(option, value) ? value : option.default];
  });
  const players = within(saved?.players, kind.min_players, kind.max_players) ? saved.players : USUAL_PLAYERS;
  return { players, rules: Object.fromEntries(rules) };
}

/** @param {string} game @param {Choices} choices */
export function rememberChoices(game, choices) {
  remember(`set-up.${game}`, choices);
}

export function botLevel() {
  return LEVELS.includes(settings.level) ? settings.level : USUAL_LEVEL;
}

let isOpening = false;
// Back from the table, the browser may restore this page just as it was left.
addEventListener("pageshow", () => {
  isOpening = false;
});

/**
 * Makes a table and goes to it; a double tap makes one. Throws the server's refusal.
 * @param {string} game @param {Choices & Record<string, unknown>} wishes
 */
export async function openTable(game, wishes) {
  if (isOpening) return;
  isOpening = true;
  try {
    const usual = { game, name: settings.name, level: botLevel(), pace: settings.pace };
    const { id } = await post("/api/tables", { ...usual, ...wishes });
    location.assign(url(`/t/${id}`));
  } catch (refusal) {
    isOpening = false;
    throw refusal;
  }
}

/** @param {string} game @param {Record<string, unknown>} [wishes] */
export function playBots(game, wishes) {
  const table = { ...lastChoices(game), start: true, ...wishes };
  return openTable(game, table).catch((refusal) => toast(refusal.message));
}
