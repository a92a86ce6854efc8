// The leaderboard's page. The bots stand among the people, with no place, to give the numbers a meaning.

import { get } from "../common/api.js";
import { choices } from "../common/controls.js";
import { el, find, icon, tableOf } from "../common/dom.js";
import { face } from "../common/faces.js";
import { gameTitle, LEVELS, levelName } from "../common/games.js";
import { gettext, ngettext } from "../common/i18n.js";
import { leaderboardSwitch, nameCell, ownRating } from "./parts.js";

/** @import {Wire} from "../board/types.js" */

/** @param {string} name */
const part = (name) => find(`[data-${name}]`, HTMLElement);
const trouble = find(".leaderboard .trouble", HTMLElement);
const { games: names = "", first = "" } = part("games").dataset;
const games = names.split(" ");
let game = games.find((name) => `#${name}` === location.hash) ?? first;

/** @param {Wire["Leader"]} leader */
function personRow({ id, place, face: picture, name, rating, games, is_you }) {
  return el(
    "tr",
    { "aria-current": is_you || null },
    el("td", {}, `${place}.`),
    nameCell(face(picture), name, is_you ? undefined : id, ngettext("{n} match", "{n} matches", games)),
    el("td", {}, el("b", {}, rating)),
  );
}

/** @param {string} level @param {number} rating */
function botRow(level, rating) {
  const picture = el("span", { class: "bot-mark", role: "img", "aria-label": gettext("Bot") }, icon("bot"));
  return el("tr", { class: "bot" }, el("td"), nameCell(picture, levelName(level)), el("td", {}, rating));
}

/** @param {Wire["Leaderboard"]} board */
function render({ leaders, bots, own, on_leaderboard }) {
  const lines = [
    ...leaders.map((leader) => ({ rating: leader.rating, row: personRow(leader) })),
    ...LEVELS.map((level) => ({ rating: bots[level], row: botRow(level, bots[level]) })),
  ].sort((one, other) => other.rating - one.rating);
  const headings = [gettext("Place"), gettext("Player"), gettext("Rating")];
  const rows = lines.map(({ row }) => row);
  const empty = gettext("Nobody is here yet but the bots. You could be the first.");
  part("leaders").replaceChildren(
    leaders.length ? "" : el("p", { class: "centred" }, empty),
    tableOf("rating-table", headings, rows),
  );
  part("rating").replaceChildren(ownRating(own));
  // Made once, so that it keeps the focus.
  if (!part("joining").firstChild) part("joining").append(leaderboardSwitch(on_leaderboard, load));
  part("own").hidden = false;
}

async function load() {
  const asked = game;
  try {
    const board = await get(`/api/leaderboard/${asked}`);
    if (asked !== game) return;
    trouble.textContent = "";
    render(board);
  } catch (refusal) {
    trouble.textContent = /** @type {Error} */ (refusal).message;
    part("leaders").replaceChildren();
  }
}

/** @param {string} chosen */
function choose(chosen) {
  game = chosen;
  history.replaceState(null, "", `#${game}`);
  load();
}

/** @type {[string, string][]} */
const titles = games.map((name) => [name, gameTitle(name)]);
part("games").append(choices(gettext("Game"), titles, game, choose));
load();
