// The order of the cards in a hand: sorted, or as the player arranged them, which a reload keeps.

import { recall, remember } from "../common/memory.js";

const RANKS = "23456789TJQKA";
// Red and black take turns.
const SUITS = "SHCD";

/** @type {Record<string, (code: string) => number>} */
export const SORT_KEYS = {
  suit: (code) => SUITS.indexOf(code[1]) * 13 + RANKS.indexOf(code[0]),
  rank: (code) => RANKS.indexOf(code[0]) * 4 + SUITS.indexOf(code[1]),
};

/** @param {string | null | undefined} match @param {string[] | null} codes Null once the hand is sorted again. */
export function keepOrder(match, codes) {
  if (match && String(codes) !== String(keptOrder(match))) remember("hand", { match, codes });
}

/** @param {string | null | undefined} match @returns {string[] | null} */
export function keptOrder(match) {
  const kept = recall("hand");
  return match && kept?.match === match ? kept.codes : null;
}
