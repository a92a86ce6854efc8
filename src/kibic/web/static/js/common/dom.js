// Building elements, dialogs and notices. Strings always become text, never markup.

import { url } from "./api.js";
import { gettext } from "./i18n.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {(Child | Child[])[]} children */
function furnish(node, attributes, children) {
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
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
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

const toasts = el("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/** A notice that goes away by itself. @param {string} text */
export function toast(text) {
  // Everything outside a modal dialog is dimmed and unread, so the notice moves into it.
  const host = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (toasts.parentNode !== host) host.append(toasts);
  const notice = el("p", { class: "toast" }, text);
  toasts.replaceChildren(notice);
  setTimeout(() => notice.remove(), 3500 + 45 * text.length);
}

let dialogsOpened = 0;

/**
 * A modal dialog, which its button or Escape closes. It leaves the page when closed.
 * A tap outside closes it too, unless it has the class `holds-entry`: a stray tap must not lose what was entered.
 * @param {string} title @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const id = `dialog-title-${++dialogsOpened}`;
  const close = { type: "button", class: "button quiet round", "aria-label": gettext("Close") };
  const head = el(
    "div",
    { class: "dialog-head" },
    el("h2", { id }, title),
    el("button", { ...close, onclick: () => dialog.close() }, icon("close")),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { class: "menu-card", "aria-labelledby": id }, head, ...children);
  /** @param {MouseEvent} event */
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  // Neither a drag that ends outside nor the rest of the double tap that opened the dialog closes it.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => {
    if (beganOutside && isOutside(event) && event.detail < 2 && !dialog.matches(".holds-entry"))
      dialog.close();
  });
  dialog.addEventListener("close", () => {
    if (dialog.contains(toasts)) document.body.append(toasts);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} text @param {string} yesLabel @returns {Promise<boolean>} */
export function confirmDialog(title, text, yesLabel) {
  const dialog = openDialog(
    title,
    el("p", {}, text),
    el(
      "div",
      { class: "actions" },
      el("button", { type: "button", class: "button", onclick: () => dialog.close() }, gettext("Cancel")),
      el("button", { type: "button", class: "button primary", onclick: () => dialog.close("yes") }, yesLabel),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
