// Cards in the air. A flight is a copy above the page, so no scrolling box can clip it.

import { cardElement } from "../common/cards.js";
import { el } from "../common/dom.js";
import { pause } from "../common/pause.js";

/** @typedef {{x: number, y: number, width: number}} Spot A card's centre and width on the screen. */

/** @param {Element} element @param {number} [width] @returns {Spot} */
export function spotOf(element, width) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2, width: width ?? box.width };
}

/** The transform that puts a `.flying` card of this width on a spot. @param {Spot} spot @param {number} width */
export function placeAt(spot, width) {
  return `translate(${spot.x}px, ${spot.y}px) translate(-50%, -50%) scale(${spot.width / width})`;
}

export function motionWanted() {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @typedef {object} Flight
 * @property {string | null} code Null flies face down.
 * @property {Spot} from
 * @property {Spot} to
 * @property {Element} [lands] Stays unseen until the card arrives.
 */

/**
 * Flies cards one after another, all starting within `spread` milliseconds.
 * @param {Flight[]} flights
 * @param {number} duration Of one flight; with 0 nothing moves.
 * @param {number} [spread]
 */
export async function fly(flights, duration, spread = duration) {
  if (!duration) return;
  const gap = Math.min(duration / 3, spread / flights.length);
  await Promise.all(flights.map((flight, order) => flyOne(flight, duration, order * gap)));
}

/** @param {Flight} flight @param {number} duration @param {number} delay */
async function flyOne({ code, from, to, lands }, duration, delay) {
  lands?.classList.add("awaited");
  await pause(delay);
  // A card between two small places swells on the way, so that it can be read.
  const width = Math.max(from.width, to.width, code ? 56 : 1);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 8, width };
  const ghost = el("div", { class: "flying", "aria-hidden": "true" }, cardElement(code));
  ghost.style.width = `${width}px`;
  document.body.append(ghost);
  ghost.animate(
    {
      transform: [
        `${placeAt(from, width)} rotate(0deg)`,
        `${placeAt(middle, width)} rotate(${to.x < from.x ? -7 : 7}deg)`,
        `${placeAt(to, width)} rotate(0deg)`,
      ],
    },
    { duration, easing: "cubic-bezier(.3, .1, .2, 1)", fill: "forwards" },
  );
  // A timer, because an animation in a tab that has just been hidden never reports its end.
  await pause(duration);
  lands?.classList.remove("awaited");
  ghost.remove();
}
