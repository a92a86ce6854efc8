// The player's ratings, and their record against each person.

import { get, url } from "../common/api.js";
import { el, tableOf } from "../common/dom.js";
import { face } from "../common/faces.js";
import { gameTitle } from "../common/games.js";
import { gettext, ngettext } from "../common/i18n.js";
import { ratingGraph } from "../ratings/graph.js";
import { leaderboardSwitch, nameCell, ownRating } from "../ratings/parts.js";

/** @import {Wire} from "../board/types.js" */

export async function ratingsSection() {
  /** @type {Wire["Progress"]} */
  const { ratings, history, bots, rivals, on_leaderboard } = await get("/api/me/progress");
  const games = Object.keys(bots).map((game) =>
    el(
      "div",
      { class: "game-rating" },
      el("h3", {}, gameTitle(game)),
      ownRating(ratings[game]),
      history[game]?.length ? ratingGraph(history[game], ratings[game].rating, bots[game]) : null,
    ),
  );
  return el(
    "section",
    { class: "menu-card ratings" },
    el("h2", {}, gettext("Your rating")),
    games,
    rivals.length > 0 && record(rivals),
    leaderboardSwitch(on_leaderboard),
    el("a", { href: url("/leaderboard") }, gettext("Leaderboard")),
  );
}

/** @param {Wire["Rival"][]} rivals */
function record(rivals) {
  const headings = [gettext("Player"), gettext("Won : lost")];
  const rows = rivals.map(({ id, face: picture, name, ahead, behind, level }) => {
    const shared = level ? ngettext("{n} shared place", "{n} shared places", level) : "";
    return el(
      "tr",
      {},
      nameCell(face(picture), name, id, shared),
      el("td", {}, el("b", {}, `${ahead} : ${behind}`)),
    );
  });
  return el(
    "div",
    { class: "game-rating" },
    el("h3", {}, gettext("Against people")),
    tableOf("rating-table", headings, rows),
    el("p", { class: "note" }, gettext("Who finished ahead, in all your matches together, rated or not.")),
  );
}
