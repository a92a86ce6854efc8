// Makaó's events and moves as sentences.

import { suitName } from "../../common/cards.js";
import { gettext, ngettext, pgettext } from "../../common/i18n.js";
import { marked } from "../phrases.js";

/** @import {GameEvent, Move} from "./types.js" */

/** @param {string} sentence @param {{call: boolean}} play */
const withCall = (sentence, { call }) => (call ? `${sentence} ${gettext("“Makaó!”")}` : sentence);

/** @param {GameEvent} event @param {string} name */
export function deed(event, name) {
  switch (event.kind) {
    case "play": {
      const cards = marked(event.card);
      const sentence = event.suit
        ? gettext("{name} plays {cards} and asks for {suit}.", { name, cards, suit: suitName(event.suit) })
        : gettext("{name} plays {cards}.", { name, cards });
      return withCall(sentence, event);
    }
    case "draw":
      if (event.reason !== "forgot") return "";
      return ngettext(
        "{name} forgets to call and draws {count} card.",
        "{name} forgets to call and draws {count} cards.",
        event.count,
        { name, count: event.count },
      );
    case "pass":
      return gettext("{name} passes.", { name });
    case "skip":
      return gettext("{name} misses a turn.", { name });
    case "out":
      return gettext("{name} goes out in place {place}.", { name, place: event.place });
    default:
      return "";
  }
}

/** @param {GameEvent} event */
export function ownDeed(event) {
  switch (event.kind) {
    case "play": {
      const cards = marked(event.card);
      const sentence = event.suit
        ? gettext("You play {cards} and ask for {suit}.", { cards, suit: suitName(event.suit) })
        : gettext("You play {cards}.", { cards });
      return withCall(sentence, event);
    }
    case "draw":
      if (event.reason !== "forgot") return "";
      return ngettext(
        "You did not call “Makaó!”, so you draw {count} card.",
        "You did not call “Makaó!”, so you draw {count} cards.",
        event.count,
        { count: event.count },
      );
    case "pass":
      return gettext("You pass.");
    case "skip":
      return gettext("You miss a turn.");
    case "out":
      return gettext("You go out in place {place}.", { place: event.place });
    default:
      return "";
  }
}

/** @param {Move} move */
export function advice(move) {
  if (move.kind === "draw") return gettext("Draw from the stock.");
  if (move.kind === "pass") return gettext("Pass.");
  const cards = marked(...move.cards);
  return move.suit
    ? gettext("Play {cards} and ask for {suit}.", { cards, suit: suitName(move.suit) })
    : gettext("Play {cards}.", { cards });
}

/** @param {Move} move */
export function brief(move) {
  if (move.kind === "draw") return pgettext("move", "draw");
  if (move.kind === "pass") return pgettext("move", "pass");
  const cards = marked(...move.cards);
  const play = move.suit
    ? pgettext("move", "{cards}, asking for {suit}", { cards, suit: suitName(move.suit) })
    : cards;
  return move.call ? pgettext("move", "{play}, calling “Makaó!”", { play }) : play;
}
