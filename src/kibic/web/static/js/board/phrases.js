// Sentences with cards in them: drawn as small cards for the eye, named in full for the ear.

import { cardName, rankLabel, suitIcon, suitName } from "../common/cards.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

const MARKED = /\uE000([2-9TJQKA][CDHS])/g;

/** Stands for these cards in a sentence given to `written` or `spoken`. @param {string[]} codes */
export const marked = (...codes) => codes.map((code) => `\uE000${code}`).join(" ");

/** @param {string} sentence */
export const spoken = (sentence) => sentence.replace(MARKED, (_, code) => cardName(code));

/** @param {string} sentence */
export function written(sentence) {
  return sentence.split(MARKED).map((part, order) => {
    if (order % 2 === 0) return part;
    const label = { class: `chip ink-${part[1]}`, role: "img", "aria-label": cardName(part) };
    return el("span", label, rankLabel(part[0]), suitIcon(part[1]));
  });
}

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {number} points */
export const plain = (points) => String(points).replace("-", "−");

/** The cards named in a move's notation. @param {string | null} move */
export const cardsOf = (move) => move?.split(" ").filter((word) => /^[2-9TJQKA][CDHS]$/.test(word)) ?? [];

/** A move in notation, as advice. @param {string} move */
export function advice(move) {
  const [verb, , suit] = move.split(" ");
  const cards = marked(...cardsOf(move));
  if (verb === "play" && suit?.length === 1) {
    return gettext("Play {cards} and ask for {suit}.", { cards, suit: suitName(suit) });
  }
  return (
    {
      play: gettext("Play {cards}.", { cards }),
      draw: gettext("Draw from the stock."),
      meld: gettext("Meld {cards}.", { cards }),
      add: gettext("Add {cards} to your meld.", { cards }),
      take: gettext("Take the pile with {cards}.", { cards }),
      discard: gettext("Discard {cards}.", { cards }),
    }[verb] ?? gettext("Pass.")
  );
}
