// Moves that a seat's holder did not make, told as those of whoever made them.

import { levelName } from "../common/games.js";
import { gettext } from "../common/i18n.js";

/** @typedef {{reason: "clock" | "cover" | "fallback", level: string}} Substitute */

/** A table adds this to an event of any game. @param {object} event @returns {Substitute | undefined} */
export const substituteOf = (event) => Reflect.get(event, "substitute");

/**
 * The subject of a sentence about such a move.
 * @param {Substitute} substitute @param {string} name The seat's holder. @param {boolean} isOwn
 */
export function substituteName({ reason, level }, name, isOwn) {
  if (reason === "fallback") {
    const title = levelName(level);
    return gettext("{name} (this move: {level})", { name, level: title });
  }
  if (reason === "clock") {
    return isOwn ? gettext("A bot (your time ran out)") : gettext("A bot ({name} ran out of time)", { name });
  }
  return isOwn ? gettext("A bot (covering for you)") : gettext("A bot (covering for {name})", { name });
}

/** What a finished match says if its bots were not always as strong as their labels. @param {number} count */
export function fallbackNote(count) {
  return gettext("The server could not keep up, so a weaker level made {count} of the bots' moves.", {
    count,
  });
}
