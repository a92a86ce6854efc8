// Makaó's events and moves as sentences.

import { suitName } from "../../common/cards.js";
import { gettext, ngettext, pgettext } from "../../common/i18n.js";
import { marked } from "../phrases.js";
import { aRank } from "./card-words.js";

/** @import {Wire} from "../types.js" */
/** @import {GameEvent, Move, Rules} from "./types.js" */
/** @typedef {Wire["PlayEvent"] & {earlier?: string[]}} Play With the cards that went down together with it. */

/** The words of a table. @param {() => Rules} rules Those in force when a sentence is wanted. */
export function wordsUnder(rules) {
  return {
    othersEvent: (/** @type {GameEvent} */ event, /** @type {string} */ name) =>
      othersEvent(event, name, rules()),
    ownEvent: (/** @type {GameEvent} */ event) => ownEvent(event, rules()),
    advice: (/** @type {Move} */ move) => advice(move, rules()),
    brief: (/** @type {Move} */ move) => brief(move, rules()),
    // Serbian has other words for these in Makaó than in Fortuna.
    terms: {
      stock: pgettext("makao", "Stock"),
      pile: pgettext("makao", "Pile"),
      bySuit: pgettext("makao", "By suit"),
      reshuffle: pgettext("makao", "The pile is shuffled into a new stock."),
    },
  };
}

/** @param {...(string | false)} sentences */
const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {GameEvent} event @param {string} name @param {Rules} rules */
function othersEvent(event, name, rules) {
  switch (event.kind) {
    case "play":
      return joined(play(event, name, rules), event.call && gettext("“Makaó!”"));
    case "draw": {
      const { count, reason } = event;
      if (reason === "back") {
        return ngettext(
          "{name} draws {count} card, sent backwards.",
          "{name} draws {count} cards, sent backwards.",
          count,
          { name, count },
        );
      }
      if (reason !== "forgot") return "";
      return joined(
        ngettext(
          "{name} forgets to call and draws {count} card.",
          "{name} forgets to call and draws {count} cards.",
          count,
          { name, count },
        ),
        Boolean(rules.forgotten_call_skips) && gettext("It also costs the next turn."),
      );
    }
    case "pass":
      return gettext("{name} passes.", { name });
    case "skip":
      return gettext("{name} misses a turn.", { name });
    case "stop":
      return gettext("{name} is stopped.", { name });
    case "reverse":
      return gettext("{name} turns the direction of play.", { name });
    case "again":
      return gettext("{name} takes another turn.", { name });
    case "out":
      // In a match for points, the totals give the places.
      return rules.deals ? "" : gettext("{name} goes out in place {place}.", { name, place: event.place });
    case "score":
      return gettext("{name} goes out: the deal is over.", { name });
    default:
      return "";
  }
}

/** @param {Play} event @param {string} name @param {Rules} rules */
function play({ earlier = [], card, suit, rank }, name, { pack }) {
  const cards = marked(...earlier, card);
  if (suit)
    return gettext("{name} plays {cards} and asks for {suit}.", { name, cards, suit: suitName(suit) });
  if (rank)
    return gettext("{name} plays {cards} and asks for {rank}.", { name, cards, rank: aRank(rank, pack) });
  return gettext("{name} plays {cards}.", { name, cards });
}

/** @param {GameEvent} event @param {Rules} rules */
function ownEvent(event, rules) {
  switch (event.kind) {
    case "play":
      return joined(ownPlay(event, rules), event.call && gettext("“Makaó!”"));
    case "draw": {
      const { count, reason } = event;
      if (reason === "back") {
        return ngettext(
          "You draw {count} card, sent backwards.",
          "You draw {count} cards, sent backwards.",
          count,
          { count },
        );
      }
      if (reason !== "forgot") return "";
      return joined(
        ngettext(
          "You did not call “Makaó!”, so you draw {count} card.",
          "You did not call “Makaó!”, so you draw {count} cards.",
          count,
          { count },
        ),
        Boolean(rules.forgotten_call_skips) && gettext("You also miss your next turn."),
      );
    }
    case "pass":
      return gettext("You pass.");
    case "skip":
      return gettext("You miss a turn.");
    case "stop":
      return gettext("You are stopped.");
    case "reverse":
      return gettext("You turn the direction of play.");
    case "again":
      return gettext("You take another turn.");
    case "out":
      return rules.deals ? "" : gettext("You go out in place {place}.", { place: event.place });
    case "score":
      return gettext("You go out: the deal is over.");
    default:
      return "";
  }
}

/** @param {Play} event @param {Rules} rules */
function ownPlay({ earlier = [], card, suit, rank }, { pack }) {
  const cards = marked(...earlier, card);
  if (suit) return gettext("You play {cards} and ask for {suit}.", { cards, suit: suitName(suit) });
  if (rank) return gettext("You play {cards} and ask for {rank}.", { cards, rank: aRank(rank, pack) });
  return gettext("You play {cards}.", { cards });
}

/** @param {Move} move @param {Rules} rules */
function advice({ kind, cards: codes, suit, rank, more }, { pack }) {
  if (kind === "draw") return pgettext("makao", "Draw from the stock.");
  if (kind === "pass") return gettext("Pass.");
  const cards = marked(...codes);
  if (more) return gettext("Play {cards} together with another of its rank.", { cards });
  if (suit) return gettext("Play {cards} and ask for {suit}.", { cards, suit: suitName(suit) });
  if (rank) return gettext("Play {cards} and ask for {rank}.", { cards, rank: aRank(rank, pack) });
  return gettext("Play {cards}.", { cards });
}

/** @param {Move} move @param {Rules} [rules] */
export function brief({ kind, cards: codes, suit, rank, more, call }, { pack } = {}) {
  if (kind === "draw") return pgettext("move", "draw");
  if (kind === "pass") return pgettext("move", "pass");
  const cards = marked(...codes);
  if (more) return pgettext("move", "{cards}, with another to follow", { cards });
  let play = cards;
  if (suit) play = pgettext("move", "{cards}, asking for {suit}", { cards, suit: suitName(suit) });
  if (rank) play = pgettext("move", "{cards}, asking for {rank}", { cards, rank: aRank(rank, pack) });
  return call ? pgettext("move", "{play}, calling “Makaó!”", { play }) : play;
}
