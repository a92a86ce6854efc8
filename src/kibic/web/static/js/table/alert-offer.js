// Offers turn alerts at a slow table, when the player has nothing to do but wait.

import { obstacle, thisBrowser } from "../alerts/obstacles.js";
import { areAlertsOn, clearAlert, turnAlertsOn } from "../alerts/subscription.js";
import { paint } from "../board/paint.js";
import { button } from "../common/buttons.js";
import { openDialog, showRefusal, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { isSlow } from "../common/durations.js";
import { gettext } from "../common/i18n.js";
import { recall, remember } from "../common/memory.js";
import { banner } from "./banner.js";

const ASK_AGAIN_MS = 14 * 24 * 3600 * 1000;

/** @param {import("./visit.js").Visit} visit @param {HTMLElement} banners */
export async function offerAlerts(visit, banners) {
  let why = obstacle(thisBrowser());
  if (!why) {
    const clear = () => document.hidden || clearAlert(visit.id).catch(() => {});
    document.addEventListener("visibilitychange", clear);
    clear();
    if (await areAlertsOn().catch(() => true)) return;
  }
  if (Date.now() - (recall("alertsDeclined") ?? 0) < ASK_AGAIN_MS) return;

  const area = banners.appendChild(el("div", { class: "alert-offer" }));
  let isBusy = false;
  const stop = visit.on("table", render);
  render();

  function render() {
    const { seat, to_move, status, options } = visit.table;
    const isWaiting = isSlow(options.clock) && seat !== null && seat !== to_move && status !== "over";
    paint(area, [isWaiting, why, isBusy], () => [isWaiting && (why ? explanation() : offer())]);
  }

  function offer() {
    if (isBusy) return banner(gettext("Turning alerts on…"));
    const yes = button(gettext("Yes, alert me"), accept, "primary small");
    const no = button(gettext("Not now"), decline, "small");
    return banner(gettext("Do you want an alert when it is your turn?"), yes, no);
  }

  function explanation() {
    const tell = () => openDialog(gettext("Turn alerts"), el("p", {}, why));
    return banner(
      gettext("Nothing will tell you here when it is your turn."),
      button(gettext("Why not?"), tell, "small"),
      button(gettext("OK"), decline, "small"),
    );
  }

  async function accept() {
    isBusy = true;
    render();
    try {
      await turnAlertsOn();
      toast(gettext("Alerts are on. You can close this page."));
      end();
    } catch (error) {
      isBusy = false;
      why = obstacle(thisBrowser());
      render();
      if (!why) showRefusal(error);
    }
  }

  function decline() {
    remember("alertsDeclined", Date.now());
    end();
  }

  function end() {
    stop();
    area.remove();
  }
}
