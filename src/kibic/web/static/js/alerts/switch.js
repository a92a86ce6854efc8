// The switch for this device's turn alerts, or the reason why there can be none.

import { toggle } from "../common/controls.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { obstacle, thisBrowser } from "./obstacles.js";
import { areAlertsOn, turnAlertsOff, turnAlertsOn } from "./subscription.js";

export async function alertSwitch() {
  const about = el(
    "p",
    { class: "note" },
    gettext("An alert comes when your turn finds you away from the table. It shows no cards."),
  );
  const why = obstacle(thisBrowser());
  if (why) return el("div", {}, about, el("p", {}, why));

  const trouble = el("p", { class: "trouble", role: "alert" });
  let isOn = await areAlertsOn().catch(() => false);
  let isBusy = false;
  const onOff = toggle(gettext("Alerts on this device"), isOn, async (wanted) => {
    if (isBusy) return;
    isBusy = true;
    trouble.textContent = "";
    try {
      await (wanted ? turnAlertsOn() : turnAlertsOff());
      isOn = wanted;
    } catch (error) {
      trouble.textContent = /** @type {Error} */ (error).message;
    }
    isBusy = false;
    onOff.control.checked = isOn;
  });
  return el("div", {}, about, onOff, trouble);
}

/** Its section of the player's page. */
export async function alertsSection() {
  const title = el("h2", {}, gettext("Turn alerts"));
  return el("section", { class: "menu-card", id: "alerts" }, title, await alertSwitch());
}
