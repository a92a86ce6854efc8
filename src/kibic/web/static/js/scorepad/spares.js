// Pads that were set aside, because another of the player's devices had a different one.

import { request } from "../common/api.js";
import { confirmDialog, el, icon, toast } from "../common/dom.js";
import { gettext, listOf, ngettext } from "../common/i18n.js";
import { nameOf } from "./pad.js";

/** @import {Copy, Spare} from "./sharing.js" */

/** @param {Spare[]} spares @param {() => Promise<unknown>} settle sends what is unsent
 * @param {(copy: Copy) => unknown} onChange */
export function sparePads(spares, settle, onChange) {
  /** @param {string} method @param {Spare} spare */
  const ask = (method, { id }) =>
    settle()
      .then(() => request(method, `/api/me/scorepad/spares/${id}`))
      .then(onChange, (refusal) => toast(refusal.message));

  /** @param {Spare} spare */
  function row(spare) {
    const names = listOf(spare.pad.names.map((_, player) => nameOf(spare.pad, player)));
    const deals = ngettext("{n} deal", "{n} deals", spare.pad.deals.length);
    const warning = gettext("The scores on this pad will be erased.");
    const erase = async () => (await confirmDialog(names, warning, gettext("Erase"))) && ask("DELETE", spare);
    const label = { "aria-label": `${gettext("Erase")}: ${names}` };
    return el(
      "li",
      {},
      el(
        "button",
        { type: "button", class: "button", onclick: () => ask("POST", spare) },
        `${names} · ${deals}`,
      ),
      el("button", { type: "button", class: "button round", ...label, onclick: erase }, icon("trash")),
    );
  }

  if (spares.length === 0) return [];
  const about = gettext("Tap one to go on with it. The pad above is then kept here.");
  return [
    el("h2", {}, gettext("Your other pads")),
    el("p", { class: "note" }, about),
    el("ul", {}, spares.map(row)),
  ];
}
