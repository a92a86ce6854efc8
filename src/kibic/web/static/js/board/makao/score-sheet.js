// After a deal of a match for points: the standings, and what each hand cost.

import { el } from "../../common/dom.js";
import { gettext, pgettext } from "../../common/i18n.js";
import { plain, signed } from "../../common/numbers.js";
import { tile } from "../plate.js";
import { showSheet, standingsTable } from "../sheet.js";

/** @import {Wire} from "../types.js" */
/** @import {Board} from "./types.js" */

/** Shows a deal's score until the player has read it. @param {Board} board @param {Wire["MakaoScoreEvent"]} score */
export function showScoreSheet(board, { seat: winner, deal, doubled, sheet }) {
  const lines = sheet.map((line, seat) => ({ ...line, seat }));
  const notes = [
    gettext("The lowest total wins."),
    doubled && gettext("The last card was wild, so this deal counts double."),
  ];
  return showSheet(
    pgettext("makao", "Score of deal {deal} of {deals}", { deal, deals: Number(board.view.rules.deals) }),
    standingsTable(board, lines, true),
    [
      el("p", { class: "deal-note" }, notes.filter(Boolean).join(" ")),
      ...lines
        .sort((one, other) => one.total - other.total)
        .map((line) => handLeft(board.nameOf(line.seat), line, line.seat === winner, doubled)),
    ],
  );
}

/** @param {string} name @param {Wire["MakaoScoreLine"]} line @param {boolean} wentOut @param {boolean} doubled */
function handLeft(name, { hand, hand_values: values, points }, wentOut, doubled) {
  const cards = hand.map((code, at) => el("span", {}, tile(code), el("small", {}, values[at])));
  return el(
    "div",
    { class: "hand-left" },
    el("b", {}, name),
    wentOut
      ? el("span", { class: "tag tag-won" }, gettext("Went out"))
      : el("span", { class: "valued" }, cards),
    el("span", {}, doubled && el("small", {}, `${plain(points / 2)} × 2 = `), signed(points)),
  );
}
