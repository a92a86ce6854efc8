// The end of a match: who won, the running tally, and what to do next.

import { verdict } from "../board/narration.js";
import { plain } from "../board/phrases.js";
import { avatar } from "../board/plate.js";
import { url } from "../common/api.js";
import { cardElement } from "../common/cards.js";
import { el, openDialog } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { button, linkButton } from "./buttons.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit */
export function showResult(visit) {
  const { view, seat, match } = visit.table;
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
    standings(visit),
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

/** @param {Visit} visit */
function standings(visit) {
  const { view, seats } = visit.table;
  // A game that keeps no totals is ranked by who went out, and then by the cards left.
  const out = view.finished ?? [];
  const merit = (/** @type {number} */ seat) =>
    view.totals?.[seat] ?? (out.includes(seat) ? seats.length - out.indexOf(seat) : -view.hand_sizes[seat]);
  const rows = [...seats.keys()]
    .sort((one, other) => merit(other) - merit(one))
    .map((seat) => {
      const name = visit.nameOf(seat);
      return el(
        "tr",
        { class: view.winners.includes(seat) ? "winner" : null },
        el("th", { scope: "row" }, el("span", {}, avatar(seats[seat], seat), name)),
        el("td", {}, plain((view.totals ?? view.hand_sizes)[seat])),
        el("td", {}, seats[seat].wins),
      );
    });
  const headings = [
    gettext("Player"),
    view.totals ? gettext("Points") : gettext("Cards left"),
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
