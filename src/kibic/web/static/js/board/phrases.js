// Sentences with cards in them: drawn as small cards for the eye, named in full for the ear.

import { cardChip, cardName } from "../common/cards.js";

const MARKED = /\uE000([2-9TJQKA][CDHS])/g;

/** Stands for these cards in a sentence given to `written` or `spoken`. @param {string[]} codes */
export const marked = (...codes) => codes.map((code) => `\uE000${code}`).join(" ");

/** @param {string} sentence */
export const spoken = (sentence) => sentence.replace(MARKED, (_, code) => cardName(code));

/** @param {string} sentence */
export function written(sentence) {
  return sentence.split(MARKED).map((part, order) => (order % 2 ? cardChip(part) : part));
}
