// The house rules in force, and their name. All their wording is the server's.

import { get } from "./api.js";
import { el } from "./dom.js";
import { GAMES } from "./games.js";
import { gettext, language } from "./i18n.js";

/** @import {Wire} from "../board/types.js" */
/** @typedef {Wire["Match"]["rules"]} Rules */
/** @typedef {Wire["GameEntry"]["options"][number]} Option */

/** @type {Map<string, Promise<Record<string, string>>>} */
const worded = new Map();

/** @param {string} game @param {Rules} rules */
export const changedOptions = (game, rules) =>
  GAMES[game].options.filter((option) => (rules[option.name] ?? option.default) !== option.default);

/** @param {string} game @param {Rules} rules */
export const hasHouseRules = (game, rules) => changedOptions(game, rules).length > 0;

/** An option that is left out has its default. @param {string} game @param {Rules} one @param {Rules} other */
export const sameRules = (game, one, other) =>
  GAMES[game].options.every(({ name, default: usual }) => (one[name] ?? usual) === (other[name] ?? usual));

/** The preset that these rules equal, if any. @param {string} game @param {Rules} rules */
export const presetOf = (game, rules) =>
  GAMES[game].presets.find((preset) => sameRules(game, preset.rules, rules));

/**
 * What to call these rules: their own name, or their preset's. Empty for the defaults of a game with no presets.
 * @param {string} game @param {Rules} rules @param {string} [name]
 */
export function rulesTitle(game, rules, name = "") {
  const title = name || presetOf(game, rules)?.title;
  if (title) return title;
  const doubled = presetOf(game, { ...rules, packs: 1 });
  if (doubled) return gettext("{title}, two packs", { title: doubled.title });
  return hasHouseRules(game, rules) ? gettext("House rules") : "";
}

/**
 * A sentence for each rule that differs from its default, by option name. Throws the server's refusal.
 * @param {string} game @param {Rules} rules @returns {Promise<Record<string, string>>}
 */
async function houseRules(game, rules) {
  const changed = changedOptions(game, rules).map(({ name }) => [name, rules[name]]);
  if (changed.length === 0) return {};
  const query = new URLSearchParams({ rules: JSON.stringify(Object.fromEntries(changed)), lang: language });
  const path = `/api/games/${game}/rules?${query}`;
  const sentences = worded.get(path) ?? get(path).then((answer) => answer.sentences);
  worded.set(path, sentences);
  sentences.catch(() => worded.delete(path));
  return sentences;
}

/** Puts the house rules at the head of a list, as soon as they are worded.
 * @param {HTMLElement} list @param {string} game @param {Rules} rules */
export function withHouseRules(list, game, rules) {
  houseRules(game, rules)
    .then(Object.values, (refusal) => [refusal.message])
    .then((sentences) => list.prepend(...sentences.map((sentence) => el("li", {}, sentence))));
  return list;
}

/** Whether a remembered value is one that the form could give. @param {Option} option @param {any} value */
export function isValueOf(option, value) {
  if (typeof value !== typeof option.default) return false;
  if (option.type === "number") return Number.isInteger(value) && value >= option.low && value <= option.high;
  if (option.type === "text") return value.length <= option.high;
  return option.type !== "choice" || option.choices.some((choice) => choice.value === value);
}
