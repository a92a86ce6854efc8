// Buttons and links that look like them. A picture is a symbol of art/icons.svg.

import { el, icon } from "./dom.js";

/** @param {string} label @param {() => unknown} onclick @param {string} [look] @param {string} [picture] */
export function button(label, onclick, look = "", picture = "") {
  return el("button", { type: "button", class: `button ${look}`, onclick }, picture && icon(picture), label);
}

/** @param {string} label @param {string} href @param {string} picture */
export function linkButton(label, href, picture) {
  return el("a", { class: "button", href }, icon(picture), label);
}

/** A button that shows only its picture.
 * @param {string} label @param {() => unknown} onclick @param {string} look @param {string} picture */
export function roundButton(label, onclick, look, picture) {
  const named = { "aria-label": label, title: label };
  return el("button", { type: "button", class: `button round ${look}`, ...named, onclick }, icon(picture));
}
