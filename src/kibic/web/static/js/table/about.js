// What every player may know about the table: its rules, and the seal on its shuffle.

import { url } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { clockRule } from "../common/durations.js";
import { changedOptions, hasHouseRules, rulesTitle, withHouseRules } from "../common/house-rules.js";
import { gettext } from "../common/i18n.js";

/** @import {Visit} from "./visit.js" */

// So few rules take hardly more room than their fold.
const FEW_RULES = 2;

/** @param {Visit} visit @param {boolean} [isUnfolded] A set's rules can fill a screen, so they fold under its name. */
export function rulesInForce({ id, table, rating }, isUnfolded = false) {
  const { clock, hints } = table.options;
  const title = table.daily
    ? gettext("The deal of the day")
    : rulesTitle(table.game, table.rules, table.rules_name);
  const sentences = [
    table.daily && gettext("The same cards for everyone. One try, no hints."),
    !title && gettext("The traditional rules apply."),
    clock && clockRule(clock),
    hints && gettext("Hints are allowed, and everyone sees who asks."),
  ];
  const list = el(
    "ul",
    {},
    sentences.map((sentence) => (sentence && el("li", {}, sentence)) || null),
    !table.daily && rating.note("li"),
  );
  return el(
    "div",
    { class: "rules-in-force" },
    hasHouseRules(table.game, table.rules)
      ? el(
          "details",
          { open: isUnfolded || changedOptions(table.game, table.rules).length <= FEW_RULES },
          el("summary", {}, title),
          withHouseRules(el("ul"), table.game, table.rules),
        )
      : title && el("b", {}, title),
    list,
    // In a tab of its own, so that the reader does not count as away.
    el("a", { href: url(`/rules/${table.game}?table=${id}`), target: "_blank" }, gettext("How to play")),
  );
}

/** @param {Visit} visit */
export function showRules(visit) {
  openDialog(gettext("Rules at this table"), rulesInForce(visit, true));
}

/** @param {Visit} visit */
export function showSeal({ table }) {
  openDialog(
    gettext("A shuffle you can check"),
    el(
      "p",
      {},
      gettext(
        "Every shuffle of this match follows from one secret number, fixed before the first deal. This is its fingerprint:",
      ),
    ),
    el("p", { class: "fingerprint" }, table.seed_hash),
    el(
      "p",
      {},
      table.seed
        ? gettext("The match is over, so here is the number. The replay checks it against the cards.")
        : gettext("When the match ends the number is revealed, and the replay checks it against the cards."),
    ),
    table.seed && el("p", { class: "fingerprint" }, table.seed),
    el(
      "p",
      { class: "note" },
      gettext(
        "This proves that the cards were not changed during play. It cannot prove that the number was picked at random, or that the server showed your cards to nobody.",
      ),
    ),
  );
}
