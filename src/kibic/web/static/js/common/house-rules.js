// House rules as sentences: those in force at a table, and a form for choosing them.

import { stepper, toggle } from "./controls.js";
import { el } from "./dom.js";
import { GAMES } from "./games.js";
import { gettext, ngettext } from "./i18n.js";

/** @typedef {Record<string, boolean | number>} Rules */

/** What holds when an option differs from the tradition. @type {Record<string, (value: number) => string>} */
const SENTENCES = {
  wild_aces: () => gettext("An ace may be played on any suit."),
  ace_stops_penalty: () => gettext("An ace that fits the suit cancels a penalty."),
  free_draw: () => gettext("You may draw even when a card in your hand fits."),
  forgotten_call_skips: () => gettext("A forgotten call costs five cards, but no turn."),
  play_on: () => gettext("After the first player is out, the others play on for places."),
  target: (n) => ngettext("The match is played to {n} point.", "The match is played to {n} points.", n),
  deals: (n) =>
    ngettext(
      "The match lasts {n} deal, and the highest total wins.",
      "The match lasts {n} deals, and the highest total wins.",
      n,
    ),
  repeat_suits: () => gettext("A group may repeat suits and grow to any size."),
  take_to_add: () => gettext("You may also take the pile by adding its top card to one of your melds."),
  reshuffles: (n) =>
    n === 0
      ? gettext("The pile is never reshuffled: the deal ends when the stock runs out.")
      : ngettext(
          "The pile may be reshuffled {n} time in a deal.",
          "The pile may be reshuffled {n} times in a deal.",
          n,
        ),
};

/** @type {Record<string, () => string>} */
const NUMBER_LABELS = {
  target: () => gettext("Points needed to win"),
  deals: () => gettext("Or a fixed number of deals (0: play to the points)"),
  reshuffles: () => gettext("Reshuffles allowed in a deal"),
};

/**
 * The rules that differ from the tradition, by option name.
 * @param {string} game @param {Rules} rules @returns {Map<string, string>}
 */
export function houseRules(game, rules) {
  const changed = GAMES[game].options
    .filter((option) => (rules[option.name] ?? option.default) !== option.default)
    // A fixed number of deals sets the target aside.
    .filter((option) => !(option.name === "target" && rules.deals));
  return new Map(changed.map(({ name }) => [name, SENTENCES[name](Number(rules[name]))]));
}

/** @param {string} game @param {Rules} rules @returns {string[]} empty under the traditional rules */
export function houseRuleSentences(game, rules) {
  return [...houseRules(game, rules).values()];
}

/** The sentences of the rules that are simply on or off. @param {string} game */
export function optionalRules(game) {
  const flags = GAMES[game].options.filter((option) => typeof option.default === "boolean");
  return flags.map(({ name }) => SENTENCES[name](0));
}

/**
 * Every switch is off under the traditional rules. `onChange` gets all the options.
 * @param {string} game @param {Rules} rules @param {(rules: Rules) => unknown} onChange
 */
export function houseRulesForm(game, rules, onChange) {
  const { options } = GAMES[game];
  const chosen = Object.fromEntries(
    options.map((option) => [option.name, rules[option.name] ?? option.default]),
  );
  const controls = options.map(({ name, default: usual, low, high }) => {
    /** @param {boolean | number} value */
    const choose = (value) => onChange({ ...Object.assign(chosen, { [name]: value }) });
    return typeof usual === "boolean"
      ? toggle(SENTENCES[name](0), chosen[name] !== usual, (on) => choose(on !== usual))
      : stepper(NUMBER_LABELS[name](), Number(chosen[name]), low, high, choose, high > 1000 ? 50 : 1);
  });
  return el("div", { class: "house-rules" }, controls);
}
