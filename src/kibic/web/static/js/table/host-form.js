// What the host can change before the deal.

import { choices, toggle } from "../common/controls.js";
import { toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { LEVEL_CHOICES } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { playersStepper } from "../rule-form/players.js";
import { RuleForm } from "../rule-form/rule-form.js";
import { slowOffer } from "../rule-form/slow-offer.js";
import { clockChoices } from "./clock.js";

/** @import {Visit} from "./visit.js" */

/** Its controls are made when it is first opened. @param {Visit} visit */
export function hostForm(visit) {
  const fold = el("details", { class: "fold" }, el("summary", {}, gettext("Change the rules and seats")));
  fold.addEventListener("toggle", () => fold.append(...controls(visit)), { once: true });
  return fold;
}

/** @param {Visit} visit */
function controls(visit) {
  const { game, rules, rules_name, options, players } = visit.table;
  // One at a time, so that quick changes arrive in the order made.
  let sent = Promise.resolve();
  const change = (/** @type {object} */ settings) => {
    sent = sent.then(() => visit.ask("settings", settings));
  };
  const seats = playersStepper(game, gettext("Seats"), players, (players) => form.edit({ players }));
  const slow = slowOffer(game, (change) => form.edit({ change }));
  const showOffer = () => slow.show(visit.table.options.clock, visit.table.rules);
  const stop = visit.on("table", () => (slow.element.isConnected ? showOffer() : stop()));
  showOffer();
  const form = new RuleForm(
    game,
    { rules, name: rules_name, players },
    {
      accept: ({ players, table_rules, name }, isEdit) =>
        isEdit && visit.post("settings", { players, rules: table_rules, rules_name: name }),
      trouble: (message) => message && toast(message),
      showPlayers: seats.show,
    },
  );
  return [
    seats.element,
    form.playersNote,
    choices(gettext("Level of new bots"), LEVEL_CHOICES, options.level, (level) => change({ level })),
    clockChoices(visit, change),
    slow.element,
    toggle(gettext("Allow hints"), options.hints, (hints) => change({ hints })),
    form.element,
  ];
}
