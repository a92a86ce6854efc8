// Each event as a whole sentence, for the move log and the screen reader.

import { suitName } from "../common/cards.js";
import { gettext, listOf, ngettext } from "../common/i18n.js";
import { marked } from "./phrases.js";

/** @import {GameEvent} from "./types.js" */

/**
 * @param {GameEvent} event
 * @param {number | null} viewer
 * @param {(seat: number) => string} nameOf
 * @returns {string} Empty for an event that needs no words.
 */
export function narrate(event, viewer, nameOf) {
  if (event.kind === "reshuffle") return gettext("The pile is shuffled into a new stock.");
  if (event.kind === "over") return verdict(event.winners, viewer, nameOf);
  if (event.kind === "deal") return gettext("The cards are dealt. The top card is {cards}.", wordsOf(event));
  if (event.kind === "score" && event.seat === null)
    return gettext("The stock has run out: the deal is over.");
  const name = nameOf(event.seat);
  const sentence = event.seat === viewer ? ownDeed(event) : deed(event, name);
  return event.call ? `${sentence} ${gettext("“Makaó!”")}` : sentence;
}

/** @param {number[]} winners @param {number | null} viewer @param {(seat: number) => string} nameOf */
export function verdict(winners, viewer, nameOf) {
  if (winners.length > 1) return gettext("A shared win: {names}.", { names: listOf(winners.map(nameOf)) });
  return winners[0] === viewer ? gettext("You win!") : gettext("{name} wins.", { name: nameOf(winners[0]) });
}

/** @param {GameEvent} event */
function wordsOf(event) {
  return {
    cards: marked(...(event.card ? [event.card] : (event.meld?.cards ?? event.cards ?? []))),
    suit: event.suit ? suitName(event.suit) : "",
    count: event.count,
    place: event.place,
  };
}

/** @param {GameEvent} event @param {string} name */
function deed(event, name) {
  const words = { ...wordsOf(event), name };
  switch (event.kind) {
    case "play":
      return event.suit
        ? gettext("{name} plays {cards} and asks for {suit}.", words)
        : gettext("{name} plays {cards}.", words);
    case "draw":
      return event.reason === "forgot"
        ? ngettext(
            "{name} forgets to call and draws {count} card.",
            "{name} forgets to call and draws {count} cards.",
            event.count,
            words,
          )
        : ngettext("{name} draws {count} card.", "{name} draws {count} cards.", event.count, words);
    case "pass":
      return gettext("{name} passes.", words);
    case "skip":
      return gettext("{name} misses a turn.", words);
    case "out":
      return gettext("{name} goes out in place {place}.", words);
    case "take":
      return gettext("{name} takes the pile with {cards}.", words);
    case "meld":
      return gettext("{name} melds {cards}.", words);
    case "add":
      return gettext("{name} adds {cards}.", words);
    case "discard":
      return gettext("{name} discards {cards}.", words);
    case "score":
      return gettext("{name} goes out: the deal is over.", words);
    default:
      return "";
  }
}

/** @param {GameEvent} event */
function ownDeed(event) {
  const words = wordsOf(event);
  switch (event.kind) {
    case "play":
      return event.suit
        ? gettext("You play {cards} and ask for {suit}.", words)
        : gettext("You play {cards}.", words);
    case "draw":
      if (event.reason === "forgot") {
        return ngettext(
          "You did not call “Makaó!”, so you draw {count} card.",
          "You did not call “Makaó!”, so you draw {count} cards.",
          event.count,
          words,
        );
      }
      return event.cards?.length && event.count <= 4
        ? gettext("You draw {cards}.", words)
        : ngettext("You draw {count} card.", "You draw {count} cards.", event.count, words);
    case "pass":
      return gettext("You pass.");
    case "skip":
      return gettext("You miss a turn.");
    case "out":
      return gettext("You go out in place {place}.", words);
    case "take":
      return gettext("You take the pile with {cards}.", words);
    case "meld":
      return gettext("You meld {cards}.", words);
    case "add":
      return gettext("You add {cards}.", words);
    case "discard":
      return gettext("You discard {cards}.", words);
    case "score":
      return gettext("You go out: the deal is over.");
    default:
      return "";
  }
}
