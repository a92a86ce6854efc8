import { confirmDialog } from "../common/dialogs.js";
import { gettext } from "../common/i18n.js";

/** Asks before a game against bots is given up. @param {boolean} [isDaily] */
export function confirmGivingUp(isDaily) {
  const text = isDaily
    ? gettext("There is no second try. Giving up is your result for the day.")
    : gettext("The game ends here, and you can replay it. Unless you are already out, it counts as lost.");
  return confirmDialog(gettext("Give up this game?"), text, gettext("Give up"));
}
