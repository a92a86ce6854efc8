import { el, icon } from "../common/dom.js";

/** @param {string} label @param {() => unknown} onclick @param {string} [look] @param {string} [picture] */
export function button(label, onclick, look = "", picture = "") {
  return el("button", { type: "button", class: `button ${look}`, onclick }, picture && icon(picture), label);
}

/** @param {string} label @param {string} href @param {string} picture */
export function linkButton(label, href, picture) {
  return el("a", { class: "button", href }, icon(picture), label);
}
