// The frame of a deal's score sheet in any game: the standings, then the details, then the way on.

import { answerOf, openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext, pgettext } from "../common/i18n.js";
import { plain, signed } from "../common/numbers.js";
import { motionWanted } from "./flight.js";
import { actionButton } from "./frame.js";
import { ignoreDoubleTaps } from "./taps.js";

/** @typedef {{seat: number, points: number, total: number, extra?: Node | string}} Line */

/**
 * Shows a score sheet until the player has read it. A countdown can be put in its `.sheet-foot`.
 * @param {string} title @param {HTMLElement} standings @param {HTMLElement[]} details
 */
export function showSheet(title, standings, details) {
  const onward = actionButton("continue", gettext("Continue"), () => dialog.close());
  const dialog = openDialog(
    title,
    scrolling(title, standings, el("div", { class: "score-rows" }, details)),
    el("div", { class: "sheet-foot" }, onward),
  );
  dialog.classList.add("score-sheet");
  ignoreDoubleTaps(dialog);
  onward.focus();
  return answerOf(dialog);
}

/**
 * Everyone's place, points for the deal and total, the leader first.
 * @param {Pick<import("./board.js").Board, "nameOf" | "view">} board @param {Line[]} lines
 * @param {boolean} [lowestLeads]
 */
export function standingsTable(board, lines, lowestLeads = false) {
  const sign = lowestLeads ? -1 : 1;
  const rows = [...lines]
    .sort((one, other) => sign * (other.total - one.total))
    .map(({ seat, points, total, extra }) => {
      const place = 1 + lines.filter((other) => sign * other.total > sign * total).length;
      const row = el(
        "tr",
        {},
        el("td", {}, `${place}.`),
        el("th", { scope: "row" }, el("span", {}, el("span", {}, board.nameOf(seat)), extra)),
        el("td", { class: sign * points < 0 ? "loss" : "gain" }, signed(points)),
        el("td", {}, el("b", {}, plain(total))),
      );
      row.classList.toggle("leads", place === 1);
      row.classList.toggle("own", seat === board.view.seat);
      return row;
    });
  const heads = [gettext("This deal"), gettext("Total")].map((text) => el("th", { scope: "col" }, text));
  const head = el("thead", {}, el("tr", {}, el("td", { colspan: 2 }), heads));
  return el("table", { class: "sheet-standings" }, head, el("tbody", {}, rows));
}

/**
 * A box that scrolls, with a "More" button while there is more below: a phone shows no scroll bar.
 * @param {string} label @param {...HTMLElement} children
 */
export function scrolling(label, ...children) {
  const contents = el("div", {}, children);
  const box = el("div", { class: "scroll-box", tabindex: 0, role: "group", "aria-label": label }, contents);
  const onclick = () =>
    box.scrollBy({ top: box.clientHeight * 0.8, behavior: motionWanted() ? "smooth" : "auto" });
  const more = el(
    "button",
    { type: "button", class: "more-below", tabindex: -1, onclick },
    pgettext("below the fold", "More"),
  );
  const update = () => {
    more.hidden = box.scrollHeight - box.scrollTop - box.clientHeight < 8;
  };
  box.addEventListener("scroll", update);
  const sizes = new ResizeObserver(update);
  sizes.observe(box);
  sizes.observe(contents);
  return el("div", { class: "scrolling" }, box, more);
}
