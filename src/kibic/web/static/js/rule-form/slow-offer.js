// What a form says once a slow clock is chosen, and its offer of a match of one deal.

import { toggle } from "../common/controls.js";
import { el } from "../common/dom.js";
import { isSlow } from "../common/durations.js";
import { GAMES } from "../common/games.js";
import { gettext } from "../common/i18n.js";

/**
 * `edit` changes the form's rules. Call `show` when the clock or the rules have changed.
 * @param {string} game @param {(change: {deals: number}) => unknown} edit
 */
export function slowOffer(game, edit) {
  const hasDeals = GAMES[game].options.some(({ name }) => name === "deals");
  const oneDeal = toggle(gettext("Play just one deal. A whole match could take months."), false, (isOn) =>
    edit({ deals: Number(isOn) }),
  );
  const note = gettext("Nobody has to stay at the table: each player moves when they have time.");
  const element = el("div", { hidden: true }, el("p", { class: "note" }, note), hasDeals && oneDeal);
  return {
    element,
    /** @param {number | null | undefined} clock @param {Record<string, unknown>} rules */
    show(clock, rules) {
      element.hidden = !isSlow(clock);
      oneDeal.control.checked = rules.deals === 1;
    },
  };
}
