// Sets of rules: those that this browser keeps, and those that come in a link.

import { GAMES } from "../common/games.js";
import { isValueOf, presetOf, sameRules } from "../common/house-rules.js";
import { recall, remember } from "../common/memory.js";

/** @import {Rules} from "../common/house-rules.js" */
/** @typedef {{name: string, rules: Rules}} RuleSet `name` is empty unless a family gave one. */

export const MOST_KEPT = 8;

/** A set from stored data. What no longer fits the game falls back to its default.
 * @param {string} game @param {any} saved @returns {RuleSet} */
export function readSet(game, saved) {
  const rules = GAMES[game].options.map((option) => {
    const value = saved?.rules?.[option.name];
    return [option.name, isValueOf(option, value) ? value : option.default];
  });
  return { name: typeof saved?.name === "string" ? saved.name : "", rules: Object.fromEntries(rules) };
}

/** @param {string} game @param {RuleSet} one @param {RuleSet} other */
export const sameSet = (game, one, other) =>
  one.name === other.name && sameRules(game, one.rules, other.rules);

/** Whether it is anything but a plain preset. @param {string} game @param {RuleSet} set */
export const isOwn = (game, { name, rules }) =>
  Boolean(name) || !(presetOf(game, rules) || sameRules(game, rules, {}));

/** @param {string} game @returns {RuleSet[]} */
export function keptSets(game) {
  const saved = recall(`rule-sets.${game}`);
  return (Array.isArray(saved) ? saved : []).map((one) => readSet(game, one)).filter(({ name }) => name);
}

/** Replaces any set of the same name.
 * @param {string} game @param {RuleSet} set @returns {"kept" | "full" | "failed"} */
export function keepSet(game, set) {
  const others = keptSets(game).filter(({ name }) => name !== set.name);
  if (others.length >= MOST_KEPT) return "full";
  return remember(`rule-sets.${game}`, [set, ...others]) ? "kept" : "failed";
}

/** @param {string} game @param {string} name */
export function forgetSet(game, name) {
  const others = keptSets(game).filter((set) => set.name !== name);
  remember(`rule-sets.${game}`, others);
}

/**
 * The set in a link's query, which the server has yet to check; null if it has none. Throws if it is garbled.
 * @param {string} search @returns {RuleSet | null}
 */
export function setInLink(search) {
  const query = new URLSearchParams(search);
  const preset = query.get("preset");
  if (!preset && !query.has("rules")) return null;
  const rules = { ...JSON.parse(query.get("rules") ?? "{}"), ...(preset ? { preset } : {}) };
  return { name: query.get("name") ?? "", rules };
}

/** The query by which the rules page is written for these rules. @param {string} game @param {Rules} rules */
export function rulesQuery(game, rules) {
  const preset = presetOf(game, rules)?.name;
  const changed = GAMES[game].options.filter(({ name }) => !sameRules(game, { [name]: rules[name] }, {}));
  if (changed.length === 0) return "";
  const json = JSON.stringify(Object.fromEntries(changed.map(({ name }) => [name, rules[name]])));
  return `?${new URLSearchParams(preset ? { preset } : { rules: json })}`;
}
