import { gettext, pgettext } from "../../common/i18n.js";
import { marked } from "../phrases.js";
import { aRank, aSuit, withCard, withRank, withSuit } from "./card-words.js";

/** @import {Pack} from "./card-words.js" */
/** @import {Facts} from "./types.js" */

/**
 * What to do now, or nothing if the player has only to watch.
 * @param {Facts} facts @param {Pack} pack @param {(seat: number) => string} nameOf
 */
export function promptFor({ situation, fitting, draws: count = 0, place = 0, ahead = 0 }, pack, nameOf) {
  switch (situation) {
    case "watch":
      return "";
    case "wait_to_win":
      return gettext("You win if no penalty reaches you this round.");
    case "wait_for_place":
      return gettext("You take place {place} if no penalty reaches you this round.", { place });
    case "wait_behind":
      return gettext("{name} has no cards either, and comes before you.", { name: nameOf(ahead) });
    case "wait_for_turn":
      return gettext("You go out if your turn comes before a penalty reaches you.");
    case "take_penalty":
      return gettext("You cannot answer: draw {count}.", { count });
    case "take_stop":
      return gettext("You are stopped and cannot answer, so you pass.");
    case "draw":
      return gettext("Nothing fits: draw a card.");
    case "draw_again":
      return gettext("Nobody goes out on an extra turn: draw a card.");
    case "pass":
      return gettext("Nothing fits, so you pass.");
    case "pass_drawn":
      return gettext("The new card does not fit, so you pass.");
    case "play_drawn":
      return gettext("The new card fits: play it or pass.");
    case "answer":
      return gettext("Answer with {cards}, or draw {count}.", { cards: answers(fitting, pack), count });
    case "answer_stop":
      return gettext("You are stopped: answer with {cards}, or pass.", { cards: answers(fitting, pack) });
    case "play":
      return pgettext("prompt", "Play {cards}.", { cards: plays(fitting, pack) });
    case "play_or_draw":
      return pgettext("prompt", "Play {cards}, or draw.", { cards: plays(fitting, pack) });
    case "play_more":
      return pgettext("prompt", "Go on with {cards}.", { cards: plays(fitting, pack) });
  }
}

/** @param {Facts["fitting"]} fitting @param {Pack} pack */
function plays({ suits, ranks, cards }, pack) {
  return anyOf([
    ...suits.map((suit) => aSuit(suit, pack)),
    ...ranks.map((rank) => aRank(rank, pack)),
    ...cards.map(({ rank, suit }) => marked(rank + suit)),
  ]);
}

/** @param {Facts["fitting"]} fitting @param {Pack} pack */
function answers({ suits, ranks, cards }, pack) {
  return anyOf([
    ...suits.map(withSuit),
    ...ranks.map((rank) => withRank(rank, pack)),
    ...cards.map((card) => withCard(card, pack)),
  ]);
}

/** @param {string[]} choices */
function anyOf(choices) {
  const [others, last] = [choices.slice(0, -1).join(", "), choices[choices.length - 1]];
  return others ? gettext("{others} or {last}", { others, last }) : last;
}
