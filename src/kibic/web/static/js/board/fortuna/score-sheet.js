// After a deal: where each point came from, written out as on a waiter's pad.

import { el } from "../../common/dom.js";
import { gettext, pgettext } from "../../common/i18n.js";
import { plain, signed } from "../../common/numbers.js";
import { tile } from "../plate.js";
import { showSheet, standingsTable } from "../sheet.js";
import { meldCards } from "./melds.js";
import { progress } from "./spread.js";

/** @import {Board} from "./types.js" */
/** @import {Wire} from "../types.js" */

/** Shows a deal's score until the player has read it. @param {Board} board @param {Wire["ScoreEvent"]} score */
export function showScoreSheet(board, score) {
  const own = board.view.seat ?? 0;
  const lines = score.sheet.map(({ points, total }, seat) => ({
    seat,
    points,
    total,
    extra: progress(total, board.view.rules),
  }));
  const rows = score.sheet.map((row, seat) => playerRow(board, row, seat, seat === score.seat));
  const title = gettext("Score of deal {deal}", { deal: score.deal });
  return showSheet(title, standingsTable(board, lines), [...rows.slice(own), ...rows.slice(0, own)]);
}

/** @param {Board} board @param {Wire["ScoreLine"]} row @param {number} seat @param {boolean} wentOut */
function playerRow(board, row, seat, wentOut) {
  const melded = row.melds.reduce((sum, meld) => sum + meld.points, 0);
  const melds = row.melds.map((meld) => valued(meldCards(meld), meld.values));
  const left = valued(
    row.hand.map((code) => tile(code)),
    row.hand_values,
  );
  return el(
    "section",
    { class: "score-row" },
    el(
      "h3",
      {},
      el("span", {}, board.nameOf(seat)),
      wentOut ? el("span", { class: "tag tag-won" }, gettext("Went out")) : "",
      el("b", { class: row.points < 0 ? "loss" : "gain" }, signed(row.points)),
    ),
    row.melds.length ? line(pgettext("score sheet", "Melded"), melds, melded) : "",
    row.hand.length ? line(pgettext("score sheet", "In hand"), [left], row.points - melded) : "",
    el(
      "p",
      { class: "score-total" },
      el("span", {}, gettext("Total")),
      el("span", {}, `${plain(row.total - row.points)} ${signed(row.points).replace(/^./, "$& ")} =`),
      el("b", {}, plain(row.total)),
    ),
  );
}

/** @param {string} label @param {HTMLElement[]} groups @param {number} points */
function line(label, groups, points) {
  return el(
    "div",
    { class: "score-line" },
    el("span", { class: "score-label" }, label),
    el("span", { class: "score-cards" }, ...groups),
    el("b", { class: points < 0 ? "loss" : "gain" }, signed(points)),
  );
}

/** Cards with each one's worth under it. @param {HTMLElement[]} tiles @param {number[]} values */
function valued(tiles, values) {
  const cards = tiles.map((face, place) =>
    el("span", {}, face, el("small", {}, String(Math.abs(values[place])))),
  );
  return el("span", { class: "valued" }, ...cards);
}
