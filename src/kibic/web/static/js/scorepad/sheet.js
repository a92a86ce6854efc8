// The sheet: a column a player, a line a deal.

import { el, icon } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { plain, signedUnlessZero } from "../common/numbers.js";
import { nameOf } from "./pad.js";

/** @import {Cell, Pad, Score} from "./pad.js" */
/** @typedef {{mostDeals: number, edit: (deal: number, player: number) => void}} Editing */

const MOST_LETTERS = 12;

/**
 * @param {Pad} pad @param {Score} score @param {string} advice
 * @param {Editing} [editing] Without it the sheet is only for reading.
 */
export function sheet(pad, { deals, totals, winners, counted }, advice, editing) {
  const { target } = pad.rules;
  const isLastWhole = deals.at(-1)?.every(Boolean) ?? true;
  const needsLine = editing && isLastWhole && winners.length === 0 && deals.length < editing.mostDeals;
  const lines = needsLine ? [...deals, totals.map(() => null)] : deals;
  const isLate = (/** @type {number} */ deal) => winners.length > 0 && deal >= counted;

  /** @param {Cell | null} scored @param {number} deal @param {number} player */
  const cell = (scored, deal, player) => {
    const look = scored ? (scored.points < 0 ? "loss" : null) : "blank";
    const figures = scored && [
      signedUnlessZero(scored.points),
      deal > 0 && !isLate(deal) && el("small", {}, plain(scored.total)),
    ];
    if (!editing) return el("td", {}, el("div", { class: look }, figures));
    const title = gettext("{name}, deal {number}", { name: nameOf(pad, player), number: deal + 1 });
    const onclick = () => editing.edit(deal, player);
    return el(
      "td",
      {},
      el(
        "button",
        { type: "button", class: look, "data-place": `${deal}-${player}`, onclick },
        el("span", { class: "visually-hidden" }, `${title}: `),
        figures ?? icon("pencil"),
      ),
    );
  };
  /** @param {number} total */
  const foot = (total) =>
    el(
      "td",
      { class: total > 0 && total === Math.max(...totals) ? "leading" : null },
      plain(total),
      el("progress", { max: target, value: Math.max(0, total), "aria-hidden": true }),
    );
  const corner = el("th", { scope: "col", "aria-label": gettext("Deal number") }, "#");
  const heads = headings(totals.map((_, player) => nameOf(pad, player)));
  const rows = lines.map((line, deal) => {
    const cells = line.map((scored, player) => cell(scored, deal, player));
    return el("tr", { class: isLate(deal) ? "late" : null }, el("th", { scope: "row" }, deal + 1), cells);
  });
  const sum = el("th", { scope: "row", "aria-label": gettext("Total") }, "Σ");
  const table = el(
    "table",
    { class: "pad-sheet" },
    el("thead", {}, el("tr", {}, corner, heads)),
    el("tbody", {}, rows),
    el("tfoot", {}, el("tr", {}, sum, totals.map(foot))),
  );
  table.style.setProperty("--players", String(totals.length));

  const verdicts = winners.map((player) => el("p", { class: "pad-winner" }, verdict(pad, player)));
  if (counted < deals.length) {
    const ended = gettext("The match ended with deal {number}, so the later deals do not count.", {
      number: counted,
    });
    verdicts.push(el("p", { class: "centred" }, ended));
  }
  const goal = ngettext("The match is played to {n} point.", "The match is played to {n} points.", target);
  return [table, ...verdicts, el("p", { class: "note centred" }, `${goal} ${advice}`)];
}

/** The totals and the winner, for a screen reader. @param {Pad} pad @param {Score} score */
export function spoken(pad, { totals, winners }) {
  const figures = totals.map((total, player) => `${nameOf(pad, player)}: ${plain(total)}`);
  return [figures.join(", "), ...winners.map((player) => verdict(pad, player))].join(". ");
}

/** @param {Pad} pad @param {number} player */
function verdict(pad, player) {
  return gettext("{name} wins the match!", { name: nameOf(pad, player) });
}

/** A long name gets a wider column and smaller letters, so that all stay level. @param {string[]} names */
function headings(names) {
  const needs = names.map((name) => 1 + Math.max(...name.split(" ").map((word) => word.length)));
  // Every column still has to hold its figures.
  const widest = Math.min(MOST_LETTERS, Math.max(...needs));
  const widths = needs.map((need) => Math.min(widest, Math.max(need, 6, 0.65 * widest)));
  const sum = widths.reduce((a, b) => a + b);
  return names.map((name, player) => {
    const head = el("th", { scope: "col" }, el("span", {}, name));
    head.style.width = `${(92 * widths[player]) / sum}%`;
    head.style.setProperty("--letter", String(widths[player] / sum / needs[player]));
    return head;
  });
}
