// Pads that were set aside, because another of the player's devices had a different one.

import { request } from "../common/api.js";
import { button, roundButton } from "../common/buttons.js";
import { confirmDialog, showRefusal } from "../common/dialogs.js";
import { el } from "../common/dom.js";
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
      .then(onChange, showRefusal);

  /** @param {Spare} spare */
  function row(spare) {
    const names = listOf(spare.pad.names.map((_, player) => nameOf(spare.pad, player)));
    const deals = ngettext("{n} deal", "{n} deals", spare.pad.deals.length);
    const warning = gettext("The scores on this pad will be erased.");
    const erase = async () => (await confirmDialog(names, warning, gettext("Erase"))) && ask("DELETE", spare);

    return el(
      "li",
      {},
      button(`${names} · ${deals}`, () => ask("POST", spare)),
      roundButton(`${gettext("Erase")}: ${names}`, erase, "", "trash"),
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
