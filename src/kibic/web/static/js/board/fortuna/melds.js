// How a meld is drawn, on the felt, in an offer and on the score sheet.

import { cardElement, cardName, rankName } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { gettext, ngettext } from "../../common/i18n.js";
import { tile } from "../plate.js";

/** @import {Meld} from "./types.js" */

/** One card of a meld. A two shows the card that it stands for. @param {string} code @param {string | null} standsFor */
function meldCard(code, standsFor) {
  const corner = tile(standsFor ?? code, meldCardName(code, standsFor));
  if (standsFor) corner.append(el("i", {}, "2"));
  corner.classList.toggle("wild", standsFor !== null);
  return corner;
}

/** @param {Meld} meld */
export function meldCards(meld) {
  return meld.cards.map((code, place) => meldCard(code, meld.stands_for[place]));
}

/** A meld on the felt: corners alone on a small screen, whole cards where there is room. @param {Meld} meld */
export function laidCards(meld) {
  return meld.cards.map((code, place) => {
    const standsFor = meld.stands_for[place];
    const face = el("span", { class: "face" }, cardElement(code));
    return el("span", { class: standsFor ? "laid stands-in" : "laid" }, face, meldCard(code, standsFor));
  });
}

/** @param {Meld} meld */
export function meldName(meld) {
  const cards = meld.cards.map((code, place) => meldCardName(code, meld.stands_for[place])).join(", ");
  return `${meldKind(meld)}: ${cards}; ${pointsText(meld.points)}`;
}

/** @param {Meld} meld */
export const meldKind = (meld) => (meld.kind === "run" ? gettext("Run") : gettext("Group"));

/** @param {number} count */
export const pointsText = (count) => ngettext("{count} point", "{count} points", Math.abs(count), { count });

/** @param {string} code @param {string | null} standsFor */
function meldCardName(code, standsFor) {
  if (!standsFor) return cardName(code);
  return gettext("a two standing for {card}", {
    card: standsFor[1] ? cardName(standsFor) : rankName(standsFor),
  });
}
