// The settings and rule sets in this browser's storage, as the named values that a player's devices share.

import { GAMES } from "./games.js";
import { recall, remember } from "./memory.js";
import { DEFAULTS } from "./settings.js";

/** @typedef {Record<string, any>} Preferences */

const SETTINGS = Object.entries(DEFAULTS).filter(([name]) => name !== "name");

/** @param {string} key of `remember` */
export const isShared = (key) => /^(settings$|rule-sets\.|set-up\.)/.test(key);

/** Whether two JSON values are the same, whatever the order of their keys. @param {any} one @param {any} other
 * @returns {boolean} */
export function same(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/** What turns `from` into `to`. null deletes. @param {Preferences} from @param {Preferences} to */
export function difference(from, to) {
  const names = Object.keys({ ...from, ...to }).filter((name) => !same(from[name], to[name]));
  return Object.fromEntries(names.map((name) => [name, to[name] ?? null]));
}

/** @param {string} game @returns {{name: string, rules: object}[]} */
function setsOf(game) {
  const sets = recall(`rule-sets.${game}`);
  return Array.isArray(sets) ? sets.filter((set) => typeof set?.name === "string" && set.rules) : [];
}

/** A setting that was left as it is has no value, so that another device's choice prevails. */
export function readPreferences() {
  /** @type {Preferences} */
  const found = {};
  const settings = recall("settings") ?? {};
  for (const [name, usual] of SETTINGS) {
    const value = settings[name];
    if (typeof value === typeof usual && value !== usual) found[`settings.${name}`] = value;
  }
  for (const game of Object.keys(GAMES)) {
    for (const { name, rules } of setsOf(game)) found[`rule-sets.${game}/${name}`] = rules;
    const setUp = recall(`set-up.${game}`);
    if (setUp) found[`set-up.${game}`] = setUp;
  }
  return found;
}

/** @param {Preferences} changes */
export function writePreferences(changes) {
  for (const [name, value] of Object.entries(changes)) {
    const [, kind, subject = "", title = ""] = /^([\w-]+)\.(\w+)\/?(.*)$/s.exec(name) ?? [];
    if (kind === "settings") remember(kind, { ...recall(kind), [subject]: value ?? undefined });
    if (kind === "set-up") remember(name, value);
    if (kind === "rule-sets") {
      const others = setsOf(subject).filter((set) => set.name !== title);
      remember(`${kind}.${subject}`, value ? [{ name: title, rules: value }, ...others] : others);
    }
  }
}
