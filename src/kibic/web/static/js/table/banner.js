import { el } from "../common/dom.js";

/** A line above the table, with its buttons. @param {string} text @param {...(HTMLElement | false)} buttons */
export function banner(text, ...buttons) {
  return el("div", { class: "banner" }, el("p", {}, text), buttons.length > 0 && el("span", {}, buttons));
}
