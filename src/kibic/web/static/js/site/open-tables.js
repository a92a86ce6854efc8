// The listed tables on the home page, kept fresh while it is looked at.

import { get, url } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { isSlow, turnTime } from "../common/durations.js";
import { gameTitle } from "../common/games.js";
import { rulesTitle } from "../common/house-rules.js";
import { gettext, ngettext } from "../common/i18n.js";

/** @typedef {import("../board/types.js").Wire["OpenTable"]} OpenTable */

const SHOWN_AT_FIRST = 4;
const REFRESH_MS = 4000;
// A page that is left open asks less often, until it is touched again.
const FORGOTTEN_MS = 300_000;
const RARE_REFRESH_MS = 20_000;

/** @param {HTMLElement} section */
export function followOpenTables(section) {
  const list = find("ul", HTMLElement, section);
  const more = el("button", { type: "button", class: "button small", onclick: showAll });
  section.append(more);
  // The list lies below the games, out of sight on a phone.
  const pointer = find("[data-to-tables]", HTMLElement);
  /** In the order in which they came, so that no row moves from under a finger. @type {OpenTable[]} */
  let tables = [];
  let most = SHOWN_AT_FIRST;
  let shown = "";
  let timer = 0;
  let touched = performance.now();

  function showAll() {
    most = Number.POSITIVE_INFINITY;
    render();
    list.querySelectorAll("a")[SHOWN_AT_FIRST].focus();
  }

  function render() {
    section.hidden = pointer.hidden = tables.length === 0;
    pointer.textContent = ngettext("{n} open table", "{n} open tables", tables.length);
    pointer.parentElement?.classList.toggle("with-tables", tables.length > 0);
    more.hidden = tables.length <= most;
    more.textContent = `${gettext("Show all")} (${tables.length})`;
    const first = tables.slice(0, most);
    if (shown === JSON.stringify(first)) return;
    shown = JSON.stringify(first);
    const focused = document.activeElement?.getAttribute("href");
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...first.map(line));
    const again = [...list.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused);
    if (hadFocus) again?.focus({ preventScroll: true });
  }

  async function refresh() {
    clearTimeout(timer);
    if (document.hidden) return;
    /** @type {{tables: OpenTable[]} | null} */
    const answer = await get("/api/open-tables").catch(() => null);
    if (answer) {
      const known = tables.map(({ id }) => id);
      const place = (/** @type {OpenTable} */ { id }) =>
        known.includes(id) ? known.indexOf(id) : known.length;
      // The player's own tables are among their unfinished games.
      tables = answer.tables.filter(({ joined }) => !joined).sort((one, other) => place(one) - place(other));
      render();
    }
    clearTimeout(timer);
    timer = setTimeout(refresh, performance.now() - touched > FORGOTTEN_MS ? RARE_REFRESH_MS : REFRESH_MS);
  }

  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      touched = performance.now();
    });
  }
  document.addEventListener("visibilitychange", refresh);
  refresh();
}

/** @param {OpenTable} table */
function line({ id, game, rules, clock, names, free }) {
  const people = names.map((name) => name || gettext("Guest")).join(", ");
  const seats = ngettext("{n} free seat", "{n} free seats", free);
  const pace = clock && isSlow(clock) && gettext("Slow game: {time} a turn", { time: turnTime(clock) });
  const details = [gameTitle(game), rulesTitle(game, rules), pace, seats].filter(Boolean).join(" · ");
  return el(
    "li",
    {},
    el(
      "a",
      { class: "plaque", href: url(`/t/${id}`) },
      el("span", {}, people || gettext("Guest"), el("small", {}, details)),
      el("span", { class: "button small" }, gettext("Sit down")),
    ),
  );
}
