// This browser's unfinished games, on the home page.

import { get, url } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { gameTitle } from "../common/games.js";
import { gettext, language, ngettext } from "../common/i18n.js";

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
  const names = table.names.filter(Boolean);
  const company = names.length > 1 ? names.join(", ") : ngettext("{n} player", "{n} players", table.players);
  const state = table.status === "waiting" ? gettext("Waiting room") : table.my_turn && gettext("Your turn");
  const details = [state, company, lastPlayed(table.updated)].filter(Boolean).join(" · ");
  return el(
    "li",
    {},
    el(
      "a",
      { class: "plaque", href: url(`/t/${table.id}`) },
      el("span", {}, gameTitle(table.game), el("small", {}, details)),
      el("span", { class: table.my_turn ? "button small primary" : "button small" }, gettext("Continue")),
    ),
  );
}

/** @param {number} seconds since 1970 */
function lastPlayed(seconds) {
  const then = new Date(seconds * 1000);
  return then.toDateString() === new Date().toDateString()
    ? then.toLocaleTimeString(language, { timeStyle: "short" })
    : then.toLocaleDateString(language, { month: "short", day: "numeric" });
}
