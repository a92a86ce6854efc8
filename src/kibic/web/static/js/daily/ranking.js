// The best results, with the player's own and the master's.

import { el, icon, tableOf } from "../common/dom.js";
import { levelName } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { nameButton } from "../common/name-button.js";
import { briefly } from "./words.js";

/** @import {Outcome, Result} from "./types.js" */

/** @param {Outcome} outcome */
export function ranking({ best, place, result, master }) {
  const you = gettext("You");
  const rows = best.map((one) =>
    one.mine
      ? row(one.place, you, one.result, "mine")
      : row(one.place, nameOf(one.player), one.result, one.player?.name ? "" : "unnamed"),
  );
  if (!best.some((one) => one.mine)) rows.push(row(place ?? "–", you, result, "mine apart"));
  if (master) rows.push(row(icon("bot"), levelName("master"), master.result, "apart"));
  const headings = [gettext("Place"), gettext("Player"), gettext("Result")];
  return tableOf("ranking", headings, rows);
}

/** @param {{id: string, name: string} | null} [player] */
function nameOf(player) {
  return player?.name ? nameButton(player.name, () => ({ who: { player: player.id } })) : gettext("A player");
}

/** @param {number | string | Node} place @param {string | Node} name @param {Result} result @param {string} look */
function row(place, name, result, look) {
  return el(
    "tr",
    { class: look },
    el("td", {}, typeof place === "number" ? `${place}.` : place),
    el("th", { scope: "row" }, el("bdi", {}, name)),
    el("td", {}, briefly(result)),
  );
}
