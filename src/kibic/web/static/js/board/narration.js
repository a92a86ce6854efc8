// Each event as a whole sentence, for the move log and the screen reader.

import { gettext, listOf, ngettext } from "../common/i18n.js";
import { marked } from "./phrases.js";
import { substituteName, substituteOf } from "./substitutes.js";

/** @import {GameEvent, Words} from "./types.js" */

/**
 * @param {GameEvent} event
 * @param {Words} words The game's own.
 * @param {number | null} viewer
 * @param {(seat: number) => string} nameOf
 * @returns {string} Empty for an event that needs no words.
 */
export function narrate(event, words, viewer, nameOf) {
  if (event.kind === "reshuffle")
    return words.terms?.reshuffle ?? gettext("The pile is shuffled into a new stock.");
  if (event.kind === "over") return verdict(event.winners, viewer, nameOf);
  if (event.kind === "deal") {
    return gettext("The cards are dealt. The top card is {cards}.", { cards: marked(event.card) });
  }
  const substitute = substituteOf(event);
  const isOwnSeat = event.seat !== null && event.seat === viewer;
  const isOwn = isOwnSeat && !substitute;
  const holder = event.seat === null ? "" : nameOf(event.seat);
  const name = substitute ? substituteName(substitute, holder, isOwnSeat) : holder;
  const sentence = isOwn ? words.ownEvent(event) : words.othersEvent(event, name);
  if (sentence || event.kind !== "draw") return sentence;
  const { count, cards } = event;
  if (!isOwn)
    return ngettext("{name} draws {count} card.", "{name} draws {count} cards.", count, { name, count });
  return cards?.length && count <= 4
    ? gettext("You draw {cards}.", { cards: marked(...cards) })
    : ngettext("You draw {count} card.", "You draw {count} cards.", count, { count });
}

/** @param {number[]} winners @param {number | null} viewer @param {(seat: number) => string} nameOf */
export function verdict(winners, viewer, nameOf) {
  if (winners.length > 1) return gettext("A shared win: {names}.", { names: listOf(winners.map(nameOf)) });
  return winners[0] === viewer ? gettext("You win!") : gettext("{name} wins.", { name: nameOf(winners[0]) });
}
