// The order of the cards in a hand: sorted, or as the player arranged them, which a reload keeps.

import { recall, remember } from "../common/memory.js";

const RANKS = "23456789TJQKA";
// Red and black take turns.
const SUITS = "SHCD";

/** @type {Record<string, (code: string) => number>} */
const SORT_KEYS = {
  suit: (code) => SUITS.indexOf(code[1]) * 13 + RANKS.indexOf(code[0]),
  rank: (code) => RANKS.indexOf(code[0]) * 4 + SUITS.indexOf(code[1]),
};

/** Compares cards by "suit" or "rank"; by anything else they stay as they are. @param {string} order @param {string} [wildRank] */
export function inOrder(order, wildRank) {
  const key = SORT_KEYS[order];
  /** @param {string} code */
  const place = (code) => (key ? key(code) + (code[0] === wildRank ? 52 : 0) : 0);
  return (/** @type {string} */ one, /** @type {string} */ other) => place(one) - place(other);
}

/** @param {string | null | undefined} match @param {string[] | null} codes Null once the hand is sorted again. */
export function keepOrder(match, codes) {
  if (match && String(codes) !== String(keptOrder(match))) remember("hand", { match, codes });
}

/** @param {string | null | undefined} match @returns {string[] | null} */
export function keptOrder(match) {
  const kept = recall("hand");
  return match && kept?.match === match ? kept.codes : null;
}
