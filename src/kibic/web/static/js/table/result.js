// The end of a match: who won, the running tally, and what to do next.

import { verdict } from "../board/narration.js";
import { plain } from "../board/phrases.js";
import { avatar } from "../board/plate.js";
import { url } from "../common/api.js";
import { cardElement } from "../common/cards.js";
import { el, openDialog } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { button, linkButton } from "./buttons.js";

/** @import {View, Wire} from "../board/types.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit */
export function showResult(visit) {
  const { view, seat, match, standings } = visit.table;
  if (!view || !standings) return;
  const hasWon = view.winners.includes(seat ?? -1);
  const fan = el(
    "div",
    { class: "room-fan", "aria-hidden": true },
    ["TH", "JH", "QH", "KH", "AH"].map(cardElement),
  );
  const rematch =
    seat !== null && button(gettext("Play again"), () => visit.ask("rematch"), "primary", "refresh");
  const dialog = openDialog(
    verdict(view.winners, seat, (winner) => visit.nameOf(winner)),
    hasWon && fan,
    ranking(visit, standings, view),
    el(
      "div",
      { class: "menu-items" },
      rematch,
      linkButton(gettext("Replay and review"), url(`/replay/${match}`), "eye"),
      linkButton(gettext("Home page"), url("/"), "home"),
    ),
  );
  dialog.classList.add("result");
  if (rematch) rematch.focus({ preventScroll: true });
  visit.follow(dialog, () => visit.table.match !== match && dialog.close());
}

/** @param {Visit} visit @param {Wire["Standing"][]} standings @param {View} view */
function ranking(visit, standings, { winners, hand_sizes }) {
  const { seats } = visit.table;
  // Those who share a place are listed by the cards that they have left.
  const order = [...standings].sort(
    (one, other) => one.place - other.place || hand_sizes[one.seat] - hand_sizes[other.seat],
  );
  const rows = order.map(({ seat, points }) => {
    const name = visit.nameOf(seat);
    return el(
      "tr",
      { class: winners.includes(seat) ? "winner" : null },
      el("th", { scope: "row" }, el("span", {}, avatar(seats[seat], seat), name)),
      el("td", {}, plain(points ?? hand_sizes[seat])),
      el("td", {}, seats[seat].wins),
    );
  });
  const headings = [
    gettext("Player"),
    standings[0].points !== null ? gettext("Points") : gettext("Cards left"),
    gettext("Wins"),
  ];
  const head = el(
    "tr",
    {},
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  const scrolling = { class: "standings", tabindex: 0, role: "group", "aria-label": gettext("Result") };
  return el("div", scrolling, el("table", {}, el("thead", {}, head), el("tbody", {}, rows)));
}
