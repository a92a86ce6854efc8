// The end of a match: who won, the running tally, and what to do next.

import { verdict } from "../board/narration.js";
import { avatar } from "../board/plate.js";
import { scrolling } from "../board/sheet.js";
import { fallbackNote } from "../board/substitutes.js";
import { url } from "../common/api.js";
import { linkButton } from "../common/buttons.js";
import { openDialog } from "../common/dialogs.js";
import { el, tableOf } from "../common/dom.js";
import { gettext, listOf, pgettext } from "../common/i18n.js";
import { plain } from "../common/numbers.js";
import { dailyPanel } from "./daily.js";
import { rematchPanel } from "./rematch.js";

/** @import {View, Wire} from "../board/types.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit */
export function showResult(visit) {
  const { view, seat, match, standings, fallbacks } = visit.table;
  if (!view || !standings) return;
  const rematch = visit.table.daily ? dailyPanel(visit.table) : rematchPanel(visit);
  const notes = fallbacks ? [el("p", { class: "note" }, fallbackNote(fallbacks))] : [];
  if (!visit.table.daily) notes.unshift(visit.rating.note("p"));
  const dialog = openDialog(
    verdict(view.winners, seat, (winner) => visit.nameOf(winner)),
    scrolling(gettext("Result"), ranking(visit, standings, view), ...notes),
    el(
      "div",
      { class: "menu-items" },
      rematch.element,
      linkButton(gettext("Replay and review"), url(`/replay/${match}`), "eye"),
      linkButton(gettext("Home page"), url("/"), "home"),
    ),
  );
  dialog.classList.add("result");
  /** @type {HTMLElement | null} */ (rematch.element.querySelector("a, button"))?.focus({
    preventScroll: true,
  });
  visit.follow(dialog, () => (visit.table.match === match ? rematch.render() : dialog.close()));
}

/** @param {Visit} visit @param {Wire["Standing"][]} standings @param {View} view */
function ranking(visit, standings, view) {
  const { game, winners, hand_sizes } = view;
  const { seats } = visit.table;
  // Those who share a place are listed by the cards that they have left.
  const order = [...standings].sort(
    (one, other) => one.place - other.place || hand_sizes[one.seat] - hand_sizes[other.seat],
  );
  const rows = order.map(({ seat, place, points }) => {
    const name = visit.nameOf(seat);
    return el(
      "tr",
      { class: winners.includes(seat) ? "winner" : null },
      el("td", {}, `${place}.`),
      el("th", { scope: "row" }, el("span", {}, avatar(seats[seat], seat), name)),
      el("td", {}, plain(points ?? hand_sizes[seat])),
      el("td", {}, seats[seat].wins),
    );
  });
  const late = order.filter(
    ({ seat }) => view.game === "makao" && !hand_sizes[seat] && !view.finished.includes(seat),
  );
  if (late.length)
    rows.splice(
      order.indexOf(late[late.length - 1]) + 1,
      0,
      tooLate(late.map(({ seat }) => visit.nameOf(seat))),
    );
  const pointsWord = game === "makao" ? pgettext("makao", "Points") : gettext("Points");
  const headings = [
    el("span", { class: "visually-hidden" }, gettext("Place")),
    gettext("Player"),
    standings[0].points !== null ? pointsWord : gettext("Cards left"),
    gettext("Wins"),
  ];
  return tableOf("standings", headings, rows);
}

/** Says why these Makaó players, who have no cards, did not go out. @param {string[]} late */
function tooLate(late) {
  const why = gettext(
    "An empty hand goes out only when its turn comes round. The game ended first for: {names}.",
    { names: listOf(late) },
  );
  return el("tr", {}, el("td", { colspan: 4 }, el("p", { class: "note" }, why)));
}
