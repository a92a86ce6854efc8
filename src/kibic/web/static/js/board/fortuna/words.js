// Fortuna's events and moves as sentences.

import { gettext, pgettext } from "../../common/i18n.js";
import { marked } from "../phrases.js";

/** @import {GameEvent, Move} from "./types.js" */

/** @param {GameEvent} event @param {string} name */
export function othersEvent(event, name) {
  switch (event.kind) {
    case "take":
      return gettext("{name} takes the pile with {cards}.", { name, cards: marked(event.card) });
    case "meld":
      return gettext("{name} melds {cards}.", { name, cards: marked(...event.meld.cards) });
    case "add":
      return gettext("{name} adds {cards}.", { name, cards: marked(event.card) });
    case "discard":
      return gettext("{name} discards {cards}.", { name, cards: marked(event.card) });
    case "score":
      return event.seat === null
        ? gettext("The stock has run out: the deal is over.")
        : gettext("{name} goes out: the deal is over.", { name });
    default:
      return "";
  }
}

/** @param {GameEvent} event */
export function ownEvent(event) {
  switch (event.kind) {
    case "take":
      return gettext("You take the pile with {cards}.", { cards: marked(event.card) });
    case "meld":
      return gettext("You meld {cards}.", { cards: marked(...event.meld.cards) });
    case "add":
      return gettext("You add {cards}.", { cards: marked(event.card) });
    case "discard":
      return gettext("You discard {cards}.", { cards: marked(event.card) });
    case "score":
      return gettext("You go out: the deal is over.");
    default:
      return "";
  }
}

/** @param {Move} move */
export function advice(move) {
  const cards = marked(...move.cards);
  return {
    draw: gettext("Draw from the stock."),
    meld: gettext("Meld {cards}.", { cards }),
    add: gettext("Add {cards} to your meld.", { cards }),
    take: gettext("Take the pile with {cards}.", { cards }),
    discard: gettext("Discard {cards}.", { cards }),
  }[move.kind];
}

/** A turn's moves in a line short enough for a phone. @param {Move[]} moves */
export function plan(moves) {
  /** @type {Move[]} */
  const steps = [];
  for (const move of moves) {
    const last = steps[steps.length - 1];
    if (move.kind === "add" && last?.kind === "add" && last.index === move.index)
      last.cards.push(...move.cards);
    else steps.push({ ...move, cards: [...move.cards] });
  }
  if (steps.length === 1) return advice(steps[0]);
  const sentences = steps.map((step) =>
    step.kind === "add" ? gettext("Add {cards}.", { cards: marked(...step.cards) }) : advice(step),
  );
  return sentences.join(" ");
}

/** @param {Move} move */
export function brief(move) {
  const cards = marked(...move.cards);
  return {
    draw: pgettext("move", "draw"),
    meld: pgettext("move", "meld {cards}", { cards }),
    add: pgettext("move", "add {cards}", { cards }),
    take: pgettext("move", "take the pile with {cards}", { cards }),
    discard: pgettext("move", "discard {cards}", { cards }),
  }[move.kind];
}
