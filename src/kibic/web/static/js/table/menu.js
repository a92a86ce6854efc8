import { url } from "../common/api.js";
import { button, linkButton } from "../common/buttons.js";
import { isInChatApp, leaveChatApp } from "../common/chat-app.js";
import { toggle } from "../common/controls.js";
import { confirmDialog, openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { isSlow } from "../common/durations.js";
import { gameTitle } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { openSettings } from "../common/settings-dialog.js";
import { rulesInForce, showSeal } from "./about.js";
import { clockChoices } from "./clock.js";
import { canGiveUp, giveUp } from "./give-up.js";
import { invitation, showSeatLink } from "./invitation.js";
import { roster } from "./roster.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {(() => unknown) | null} showLastScore */
export function openMenu(visit, showLastScore) {
  /** @param {string} label @param {string} picture @param {() => unknown} action */
  const item = (label, picture, action) =>
    button(
      label,
      () => {
        dialog.close();
        action();
      },
      "",
      picture,
    );
  const isMember = visit.table.member !== null;
  // The deal of the day is played alone, and its seed stays secret.
  const isOpen = !visit.table.daily;
  const dialog = openDialog(
    gameTitle(visit.table.game),
    rulesInForce(visit),
    el(
      "div",
      { class: "menu-items" },
      showLastScore && item(gettext("Last score sheet"), "list", showLastScore),
      item(gettext("Settings"), "gear", openSettings),
      isMember &&
        (visit.hasCompany || isSlow(visit.table.options.clock)) &&
        item(gettext("Turn alerts"), "clock", showAlerts),
      isOpen && item(gettext("Players"), "users", () => showPlayers(visit)),
      isOpen &&
        item(gettext("Invite the others"), "share", () =>
          openDialog(gettext("Invite the others"), invitation(visit)),
        ),
      isOpen && isMember && item(gettext("Move to another device"), "phone", () => showSeatLink(visit)),
      isOpen && item(gettext("A shuffle you can check"), "lock", () => showSeal(visit)),
      isInChatApp() && item(gettext("Open in my browser"), "globe", leaveChatApp),
      linkButton(gettext("Home page"), url("/"), "home"),
      canGiveUp(visit)
        ? item(gettext("Give up"), "close", () => giveUp(visit))
        : isOpen && isMember && item(gettext("Leave the table"), "close", () => leave(visit)),
    ),
  );
}

async function showAlerts() {
  const { alertSwitch } = await import("../alerts/switch.js");
  openDialog(gettext("Turn alerts"), await alertSwitch());
}

/** @param {Visit} visit */
function showPlayers(visit) {
  const { element, render } = roster(visit);
  const { is_host, options } = visit.table;
  const hints = toggle(gettext("Allow hints"), options.hints, (hints) => visit.ask("settings", { hints }));
  const clock = clockChoices(visit, (settings) => visit.ask("settings", settings));
  const forHost = is_host && (visit.hasCompany || options.clock) ? [hints, clock] : [];
  visit.follow(openDialog(gettext("Players"), element, forHost), render);
}

/** @param {Visit} visit */
export async function leave(visit) {
  const { status, seat } = visit.table;
  if (status === "playing" && seat !== null) {
    const warning = gettext(
      "A bot will take your seat for good. To come back later, go to the home page instead.",
    );
    const cost = gettext("Unless you are already out, the game counts as lost.");
    const text = `${warning} ${cost} ${visit.rating.stake}`;
    if (!(await confirmDialog(gettext("Leave the table?"), text, gettext("Leave")))) return;
  }
  if (await visit.ask("leave")) location.assign(url("/"));
}
