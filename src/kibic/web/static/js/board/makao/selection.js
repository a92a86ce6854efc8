// What a tap on a card does when cards may be played together, or have to be confirmed.

/**
 * The cards that may still be added to those chosen.
 * @template {{code: string}} Card
 * @param {Card[]} chosen @param {Card[]} hand @param {string[][]} together As the server lists them.
 */
export function addable(chosen, hand, together) {
  const set = together.find((codes) => codes.includes(chosen[0]?.code)) ?? [];
  return hand.filter((card) => set.includes(card.code) && !chosen.includes(card));
}

/**
 * The cards chosen after a tap, in the order that they would be played, and whether they go now.
 * A second tap on the last card plays them; one on an earlier card puts back that card and those after it.
 * @template {{code: string}} Card
 * @param {Card[]} chosen @param {Card} card
 * @param {{hand: Card[], together: string[][], confirms: boolean}} table
 * @returns {{chosen: Card[], plays: boolean}}
 */
export function afterTap(chosen, card, { hand, together, confirms }) {
  const at = chosen.indexOf(card);
  if (at >= 0 && at === chosen.length - 1) return { chosen, plays: true };
  if (at >= 0) return { chosen: chosen.slice(0, at), plays: false };
  if (addable(chosen, hand, together).includes(card)) return { chosen: [...chosen, card], plays: false };
  return { chosen: [card], plays: !confirms && addable([card], hand, together).length === 0 };
}
