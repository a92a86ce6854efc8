import { confirmDialog } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

/** Asks before a game against bots is given up. */
export function confirmGivingUp() {
  const text = gettext(
    "The game ends here, and you can replay it. Unless you are already out, it counts as lost.",
  );
  return confirmDialog(gettext("Give up this game?"), text, gettext("Give up"));
}
