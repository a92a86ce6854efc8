// One card of the player's hand, as a button.

import { cardElement, cardName } from "../common/cards.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { hasChanged } from "./paint.js";

/** @import {HandCard} from "./types.js" */

/** @param {string} code @returns {HandCard} */
export function newHandCard(code) {
  const face = el("span", { class: "face", "aria-hidden": true }, cardElement(code));
  const attributes = { type: "button", class: "hand-card", "data-card": code, "data-drop": "hand" };
  return { code, isNew: false, selected: false, button: el("button", attributes, face) };
}

/**
 * @param {HandCard} card
 * @param {{x: number, y: number, width: number, height: number, isInFront: boolean}} place
 * @param {{fits?: boolean, isRaised?: boolean, isNew: boolean, isHinted: boolean}} marks
 *   `fits` and `isRaised` are undefined where the question does not arise.
 */
export function paintHandCard({ code, button }, place, marks) {
  if (!hasChanged(button, [place, marks])) return;
  const { fits, isRaised, isNew, isHinted } = marks;
  button.style.translate = `${place.x}px ${place.y}px`;
  button.style.width = `${place.width}px`;
  button.style.height = `${place.height}px`;
  button.classList.toggle("in-front", place.isInFront);
  button.classList.toggle("fits", fits === true);
  button.classList.toggle("unfit", fits === false);
  button.classList.toggle("selected", isRaised === true);
  button.classList.toggle("new", isNew);
  button.classList.toggle("hinted", isHinted);
  if (isRaised !== undefined) button.setAttribute("aria-pressed", String(isRaised));
  else button.removeAttribute("aria-pressed");
  const notes = [cardName(code), fits && gettext("fits"), isNew && gettext("new")];
  button.setAttribute("aria-label", notes.filter(Boolean).join(", "));
}
