// Building elements. Strings always become text, never markup.

import { url } from "./api.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {(Child | Child[])[]} children */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) node.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) node.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) node.append(child instanceof Node ? child : String(child));
  }
  return node;
}

/**
 * An element. A function under `onclick` and the like becomes a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element that the page must have.
 * @template {Element} T @param {string} selector @param {new () => T} kind @param {ParentNode} [root]
 */
export function find(selector, kind, root = document) {
  const node = root.querySelector(selector);
  if (!(node instanceof kind)) throw new Error(`The page has no ${kind.name} at ${selector}`);
  return node;
}

/** @param {string} name a symbol of art/icons.svg */
export function icon(name) {
  const href = url(`/static/art/icons.svg#${name}`);
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href }));
}

/** A table with a heading for each column.
 * @param {string} look @param {(string | Node)[]} headings @param {HTMLElement[]} rows */
export function tableOf(look, headings, rows) {
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  return el("table", { class: look }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}
