// The players' faces.

import { el } from "./dom.js";

/** In the order of art/people.svg, which has five to a row. */
// biome-ignore format: as in the drawing
export const FACES = [
  "fox", "owl", "cat", "puli", "bear",
  "hare", "hedgehog", "stork", "rooster", "frog",
  "ram", "badger", "mouse", "goose", "horse",
  "squirrel", "wolf", "deer", "bee", "cow",
];

/** A medallion, as large as `--avatar`. @param {string} name @param {number} [hue] by default the face's own */
export function face(name, hue) {
  const place = Math.max(0, FACES.indexOf(name));
  const look = `avatar person-face hue-${(hue ?? place + 1) % 6}`;
  const medallion = el("span", { class: look, "data-face": name, "aria-hidden": true });
  medallion.style.backgroundPosition = `${(place % 5) * 25}% ${(Math.floor(place / 5) * 100) / 3}%`;
  return medallion;
}
