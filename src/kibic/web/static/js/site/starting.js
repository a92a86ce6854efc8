// Opening a new table, the way this browser's player last set one up.

import { post } from "../common/api.js";
import { showRefusal } from "../common/dialogs.js";
import { GAMES, LEVELS, USUAL_LEVEL } from "../common/games.js";
import { goToTable } from "../common/go-to-table.js";
import { hasHouseRules } from "../common/house-rules.js";
import { recall, remember } from "../common/memory.js";
import { settings } from "../common/settings.js";
import { isOwn, readSet } from "../rule-form/rule-sets.js";

/** @import {Form} from "../rule-form/powers.js" */
/** @import {RuleSet} from "../rule-form/rule-sets.js" */
/** @typedef {RuleSet & {players: number}} Choices */
/** @typedef {Pick<Form, "players" | "table_rules" | "name" | "sentences" | "notes" | "pack_note">} Plan */

const USUAL_PLAYERS = 4;

/**
 * What no longer fits the game falls back to its default. `own` is the latest set that was no preset.
 * @param {string} game @returns {Choices & {own: RuleSet | null}}
 */
export function lastChoices(game) {
  const { min_players, max_players } = GAMES[game];
  const saved = recall(`set-up.${game}`);
  const fits =
    Number.isInteger(saved?.players) && saved.players >= min_players && saved.players <= max_players;
  const set = readSet(game, saved);
  const own = [set, readSet(game, saved?.own)].find((one) => isOwn(game, one)) ?? null;
  return { ...set, players: fits ? saved.players : USUAL_PLAYERS, own };
}

/** @param {string} game @param {Partial<Choices>} choices */
export function rememberChoices(game, choices) {
  remember(`set-up.${game}`, { ...lastChoices(game), ...choices });
}

export function botLevel() {
  return LEVELS.includes(settings.level) ? settings.level : USUAL_LEVEL;
}

/**
 * The table that these choices come to. The usual rules serve any number, so they need no request.
 * @param {string} game @param {Choices} choices @returns {Promise<Plan>}
 */
export async function planFor(game, { players, rules, name }) {
  if (hasHouseRules(game, rules)) return post(`/api/games/${game}/form`, { players, rules, name });
  return { players, table_rules: rules, name, sentences: [], notes: [], pack_note: "" };
}

/**
 * Makes a table and goes to it. Throws the server's refusal.
 * @param {string} game @param {Plan} plan @param {Record<string, unknown>} wishes
 */
export function openTable(game, { players, table_rules, name }, wishes) {
  const usual = { game, name: settings.name, level: botLevel(), pace: settings.pace };
  return goToTable("/api/tables", { ...usual, players, rules: table_rules, rules_name: name, ...wishes });
}

/** @param {string} game @param {Choices} choices @param {Record<string, unknown>} [wishes] */
export function playBots(game, choices, wishes) {
  return planFor(game, choices)
    .then((plan) => openTable(game, plan, { start: true, ...wishes }))
    .catch(showRefusal);
}
