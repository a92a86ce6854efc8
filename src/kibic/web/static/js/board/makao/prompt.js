import { suitName } from "../../common/cards.js";
import { gettext, pgettext } from "../../common/i18n.js";
import { marked } from "../phrases.js";

/** @import {Facts} from "./types.js" */

/**
 * What to do now, or nothing if the player has only to watch.
 * @param {Facts} facts @param {number} count The cards of a pending penalty.
 */
export function promptFor({ situation, fitting: { suits, ranks, cards } }, count) {
  switch (situation) {
    case "watch":
      return "";
    case "wait_to_win":
      return gettext("You win if no penalty reaches you this round.");
    case "take_penalty":
      return gettext("You cannot answer: draw {count}.", { count });
    case "draw":
      return gettext("Nothing fits: draw a card.");
    case "pass":
      return gettext("Nothing fits, so you pass.");
    case "play_drawn":
      return gettext("The new card fits: play it or pass.");
    case "answer": {
      const answers = [...suits.map(withSuit), ...ranks.map(withRank), ...cards.map(withCard)];
      return gettext("Answer with {cards}, or draw {count}.", { cards: anyOf(answers), count });
    }
    case "play": {
      const single = cards.map(({ rank, suit }) => marked(rank + suit));
      return pgettext("prompt", "Play {cards}.", {
        cards: anyOf([...suits.map(aSuit), ...ranks.map(aRank), ...single]),
      });
    }
  }
}

/** @param {string[]} choices */
function anyOf(choices) {
  const [others, last] = [choices.slice(0, -1).join(", "), choices[choices.length - 1]];
  return others ? gettext("{others} or {last}", { others, last }) : last;
}

// Translations of the "Play" sentences take these in their dictionary form, so nothing is declined.

/** @param {string} suit */
function aSuit(suit) {
  return (
    {
      C: pgettext("to play", "a club"),
      D: pgettext("to play", "a diamond"),
      H: pgettext("to play", "a heart"),
      S: pgettext("to play", "a spade"),
    }[suit] ?? suit
  );
}

/** @param {string} rank */
function aRank(rank) {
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
function withSuit(suit) {
  return pgettext("to answer with", "a card of {suit}", { suit: suitName(suit) });
}

/** @param {string} rank */
function withRank(rank) {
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

/** @param {{rank: string, suit: string}} card */
function withCard(card) {
  const words = { suit: suitName(card.suit) };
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
