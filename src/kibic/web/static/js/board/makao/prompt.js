import { suitName } from "../../common/cards.js";
import { gettext, pgettext } from "../../common/i18n.js";

/**
 * What to do now, or nothing if the player has only to watch.
 * @param {import("../types.js").View} view
 * @param {string[]} legalMoves
 */
export function promptFor(view, legalMoves) {
  if (view.seat === null || view.finished.includes(view.seat) || !view.top) return "";
  if (view.hand.length === 0) return gettext("You win if no penalty reaches you this round.");
  if (legalMoves.length === 0) return "";
  const canPlay = legalMoves.some((move) => move.startsWith("play"));
  if (view.penalty)
    return canPlay
      ? answer(view, view.top)
      : gettext("You cannot answer: draw {count}.", { count: view.penalty });
  if (!canPlay) {
    return legalMoves.includes("draw")
      ? gettext("Nothing fits: draw a card.")
      : gettext("Nothing fits, so you pass.");
  }
  if (view.has_drawn) return gettext("The new card fits: play it or pass.");
  const words = { suit: aSuit(view.suit ?? view.top[1]), rank: aRank(view.top[0]) };
  return view.rules.wild_aces && view.top[0] !== "A"
    ? gettext("Play {suit}, {rank} or an ace.", words)
    : gettext("Play {suit} or {rank}.", words);
}

/** @param {import("../types.js").View} view @param {string} top */
function answer(view, top) {
  const words = { suit: suitName(top[1]), count: view.penalty };
  if (view.rules.ace_stops_penalty) {
    return top[0] === "2"
      ? gettext("Answer with a two, the three of {suit} or a fitting ace, or draw {count}.", words)
      : gettext("Answer with a three, the two of {suit} or a fitting ace, or draw {count}.", words);
  }
  return top[0] === "2"
    ? gettext("Answer with a two or the three of {suit}, or draw {count}.", words)
    : gettext("Answer with a three or the two of {suit}, or draw {count}.", words);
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
