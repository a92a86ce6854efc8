// The sheet: a column a player, a line a deal.

import { el, icon } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { figure, nameOf, signed } from "./pad.js";

/** @import {Pad, Score, Scored} from "./pad.js" */

// About this many letters of the heading fit across a phone.
const LETTERS_ACROSS = 27;

/**
 * @param {Pad} pad @param {Score} score @param {number} mostDeals
 * @param {(deal: number, player: number) => void} edit
 */
export function sheet(pad, { deals, totals, winners }, mostDeals, edit) {
  const { target } = pad.rules;
  const isLastWhole = deals.at(-1)?.every(Boolean) ?? true;
  const needsLine = isLastWhole && winners.length === 0 && deals.length < mostDeals;
  const lines = needsLine ? [...deals, totals.map(() => null)] : deals;

  /** @param {Scored | null} scored @param {number} deal @param {number} player */
  const cell = (scored, deal, player) => {
    const title = gettext("{name}, deal {number}", { name: nameOf(pad, player), number: deal + 1 });
    const look = scored ? (scored.points < 0 ? "loss" : null) : "blank";
    return el(
      "td",
      {},
      el(
        "button",
        { type: "button", class: look, "data-place": `${deal}-${player}`, onclick: () => edit(deal, player) },
        el("span", { class: "visually-hidden" }, `${title}: `),
        scored ? [signed(scored.points), deal > 0 && el("small", {}, figure(scored.total))] : icon("pencil"),
      ),
    );
  };
  /** @param {number} total */
  const foot = (total) =>
    el(
      "td",
      { class: total > 0 && total === Math.max(...totals) ? "leading" : null },
      figure(total),
      el("progress", { max: target, value: Math.max(0, total), "aria-hidden": true }),
    );
  const corner = el("th", { scope: "col", "aria-label": gettext("Deal number") }, "#");
  const heads = totals.map((_, player) => el("th", { scope: "col" }, el("span", {}, nameOf(pad, player))));
  const rows = lines.map((line, deal) => {
    const cells = line.map((scored, player) => cell(scored, deal, player));
    return el("tr", {}, el("th", { scope: "row" }, deal + 1), cells);
  });
  const sum = el("th", { scope: "row", "aria-label": gettext("Total") }, "Σ");
  const table = el(
    "table",
    { class: "pad-sheet" },
    el("thead", {}, el("tr", {}, corner, heads)),
    el("tbody", {}, rows),
    el("tfoot", {}, el("tr", {}, sum, totals.map(foot))),
  );
  const words = totals.flatMap((_, player) => nameOf(pad, player).split(" "));
  table.classList.toggle(
    "crowded",
    words.some((word) => word.length * totals.length > LETTERS_ACROSS),
  );
  table.style.setProperty("--players", String(totals.length));

  const verdicts = winners.map((player) =>
    el("p", { class: "pad-winner" }, gettext("{name} wins the match!", { name: nameOf(pad, player) })),
  );
  const goal = ngettext("The match is played to {n} point.", "The match is played to {n} points.", target);
  const advice = gettext("Tap a box to write a score or to correct it.");
  return [table, ...verdicts, el("p", { class: "note centred" }, `${goal} ${advice}`)];
}
