import { confirmDialog } from "../common/dialogs.js";
import { gettext } from "../common/i18n.js";

/** For a page that does not know whether the match is rated. */
export const possibleStake = () => gettext("If the match is rated, that counts for your rating too.");

/**
 * Asks before a game against bots is given up.
 * @param {boolean} [isDaily] @param {string} [stake] whether it counts for the player's rating
 */
export function confirmGivingUp(isDaily, stake = possibleStake()) {
  const loss = gettext(
    "The game ends here, and you can replay it. Unless you are already out, it counts as lost.",
  );
  const text = isDaily
    ? gettext("There is no second try. Giving up is your result for the day.")
    : `${loss} ${stake}`;
  return confirmDialog(gettext("Give up this game?"), text, gettext("Give up"));
}
