// Suits, ranks and cards in the forms that Makaó's sentences need.

import { suitName } from "../../common/cards.js";
import { pgettext } from "../../common/i18n.js";

/** @typedef {import("./types.js").Rules[string] | undefined} Pack The rules' `pack`. */

// Translations of the "Play" sentences take these in their dictionary form, so nothing is declined.

/** @param {string} suit @param {Pack} pack */
export function aSuit(suit, pack) {
  const hungarian = {
    C: pgettext("Hungarian card to play", "an acorn"),
    D: pgettext("Hungarian card to play", "a bell"),
    H: pgettext("Hungarian card to play", "a heart"),
    S: pgettext("Hungarian card to play", "a leaf"),
  }[suit];
  if (hungarian && pack === "hungarian") return hungarian;
  return (
    {
      C: pgettext("to play", "a club"),
      D: pgettext("to play", "a diamond"),
      H: pgettext("to play", "a heart"),
      S: pgettext("to play", "a spade"),
    }[suit] ?? suit
  );
}

/** @param {string} rank @param {Pack} pack */
export function aRank(rank, pack) {
  if (pack === "hungarian" && rank === "J") return pgettext("to play", "an under");
  if (pack === "hungarian" && rank === "Q") return pgettext("to play", "an over");
  return (
    {
      A: pgettext("to play", "an ace"),
      2: pgettext("to play", "a 2"),
      3: pgettext("to play", "a 3"),
      4: pgettext("to play", "a 4"),
      5: pgettext("to play", "a 5"),
      6: pgettext("to play", "a 6"),
      7: pgettext("to play", "a 7"),
      8: pgettext("to play", "an 8"),
      9: pgettext("to play", "a 9"),
      T: pgettext("to play", "a 10"),
      J: pgettext("to play", "a jack"),
      Q: pgettext("to play", "a queen"),
      K: pgettext("to play", "a king"),
    }[rank] ?? rank
  );
}

// Translations of "Answer with" decline these.

/** @param {string} suit */
export function withSuit(suit) {
  return pgettext("to answer with", "a card of {suit}", { suit: suitName(suit) });
}

/** @param {string} rank @param {Pack} pack */
export function withRank(rank, pack) {
  if (pack === "hungarian" && rank === "J") return pgettext("to answer with", "an under");
  if (pack === "hungarian" && rank === "Q") return pgettext("to answer with", "an over");
  return (
    {
      A: pgettext("to answer with", "an ace"),
      2: pgettext("to answer with", "a two"),
      3: pgettext("to answer with", "a three"),
      4: pgettext("to answer with", "a four"),
      5: pgettext("to answer with", "a five"),
      6: pgettext("to answer with", "a six"),
      7: pgettext("to answer with", "a seven"),
      8: pgettext("to answer with", "an eight"),
      9: pgettext("to answer with", "a nine"),
      T: pgettext("to answer with", "a ten"),
      J: pgettext("to answer with", "a jack"),
      Q: pgettext("to answer with", "a queen"),
      K: pgettext("to answer with", "a king"),
    }[rank] ?? rank
  );
}

/** @param {{rank: string, suit: string}} card @param {Pack} pack */
export function withCard(card, pack) {
  const words = { suit: suitName(card.suit) };
  if (pack === "hungarian" && card.rank === "J")
    return pgettext("to answer with", "the under of {suit}", words);
  if (pack === "hungarian" && card.rank === "Q")
    return pgettext("to answer with", "the over of {suit}", words);
  return (
    {
      A: pgettext("to answer with", "the ace of {suit}", words),
      2: pgettext("to answer with", "the two of {suit}", words),
      3: pgettext("to answer with", "the three of {suit}", words),
      4: pgettext("to answer with", "the four of {suit}", words),
      5: pgettext("to answer with", "the five of {suit}", words),
      6: pgettext("to answer with", "the six of {suit}", words),
      7: pgettext("to answer with", "the seven of {suit}", words),
      8: pgettext("to answer with", "the eight of {suit}", words),
      9: pgettext("to answer with", "the nine of {suit}", words),
      T: pgettext("to answer with", "the ten of {suit}", words),
      J: pgettext("to answer with", "the jack of {suit}", words),
      Q: pgettext("to answer with", "the queen of {suit}", words),
      K: pgettext("to answer with", "the king of {suit}", words),
    }[card.rank] ?? card.rank
  );
}
