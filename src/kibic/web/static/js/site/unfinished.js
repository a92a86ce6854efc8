// This browser's unfinished games, on the home page.

import { get, url } from "../common/api.js";
import { shortDate, timeOfDay } from "../common/dates.js";
import { el, find } from "../common/dom.js";
import { gameTitle } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { opponentsOf, stateOf, timeLeftOf } from "../common/table-summary.js";

/** @typedef {import("../board/types.js").Wire["TableInBrief"]} Summary */

// More would push the two games off a phone's screen.
const SHOWN_AT_FIRST = 2;

/** @param {HTMLElement} section */
export async function showUnfinished(section) {
  /** @type {{tables: Summary[]}} */
  const { tables } = await get("/api/me/tables").catch(() => ({ tables: [] }));
  const list = find("ul", HTMLElement, section);
  list.replaceChildren(...tables.slice(0, SHOWN_AT_FIRST).map(line));
  section.hidden = tables.length === 0;
  section.querySelector(":scope > button")?.remove();
  if (tables.length <= SHOWN_AT_FIRST) return;
  const more = el(
    "button",
    { type: "button", class: "button small" },
    gettext("Show all"),
    ` (${tables.length})`,
  );
  more.addEventListener("click", () => {
    list.append(...tables.slice(SHOWN_AT_FIRST).map(line));
    list.querySelectorAll("a")[SHOWN_AT_FIRST].focus();
    more.remove();
  });
  section.append(more);
}

/** @param {Summary} table */
function line(table) {
  const details = [stateOf(table), timeLeftOf(table) || lastPlayed(table.updated)]
    .filter(Boolean)
    .join(" · ");
  const look = table.my_turn || table.can_start ? "button small primary" : "button small";
  return el(
    "li",
    {},
    el(
      "a",
      { class: "plaque", href: url(`/t/${table.id}`) },
      el("span", {}, `${gameTitle(table.game)} · ${opponentsOf(table)}`, el("small", {}, details)),
      el("span", { class: look }, gettext("Continue")),
    ),
  );
}

/** @param {number} seconds since 1970 */
function lastPlayed(seconds) {
  const isToday = new Date(seconds * 1000).toDateString() === new Date().toDateString();
  return isToday ? timeOfDay(seconds) : shortDate(seconds);
}
