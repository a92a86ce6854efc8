// The first decision in which the player and the master differed.

import { written } from "../board/phrases.js";
import { url } from "../common/api.js";
import { cardElement } from "../common/cards.js";
import { el, icon } from "../common/dom.js";
import { levelName } from "../common/games.js";
import { gettext } from "../common/i18n.js";

/** @import {Outcome, Parting} from "./types.js" */

/** @param {string} game @param {Outcome} outcome */
export async function partingOf(game, { master, match, result }) {
  if (!master) return [el("p", { class: "note" }, gettext("The master is still playing your cards…"))];
  if (!match) return [];
  const { parting } = master;
  if (!parting) return result.gave_up ? [] : [el("p", {}, gettext("You played just as the master did."))];
  /** @type {{brief: (move: Parting["yours"][0]) => string}} */
  const { brief } = await import(`../board/${game}/words.js`);
  /** @param {string} who @param {Parting["yours"]} moves */
  const line = (who, moves) => [
    el("dt", {}, who),
    el("dd", {}, ...moves.map((move) => el("span", {}, written(brief(move))))),
  ];
  /** @param {string} caption @param {string[]} cards */
  const figure = (caption, cards) =>
    el("figure", {}, el("figcaption", { class: "note" }, caption), el("div", {}, cards.map(cardElement)));
  return [
    el("h3", {}, gettext("Where you and the master parted")),
    el("p", { class: "note" }, gettext("In your turn {number}.", { number: parting.turn })),
    el(
      "div",
      { class: "position" },
      figure(gettext("Your hand"), parting.hand),
      parting.top && figure(gettext("Top card"), [parting.top]),
    ),
    el("dl", {}, line(gettext("You"), parting.yours), line(levelName("master"), parting.masters)),
    el(
      "a",
      { class: "button small", href: url(`/replay/${match}#move=${parting.ply}`) },
      icon("eye"),
      gettext("See it on the table"),
    ),
  ];
}
