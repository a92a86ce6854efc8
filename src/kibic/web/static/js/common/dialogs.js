// Modal dialogs, and notices, which have to move into them.

/** @import {Child} from "./dom.js" */
import { button, roundButton } from "./buttons.js";
import { el } from "./dom.js";
import { gettext } from "./i18n.js";

const toasts = el("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/** A notice that goes away by itself. @param {string} text */
export function toast(text) {
  // Everything outside a modal dialog is dimmed and unread, so the notice moves into it.
  const host = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (toasts.parentNode !== host) host.append(toasts);
  const hasRail = Boolean(document.querySelector(".board .tools")?.clientHeight);
  toasts.classList.toggle("on-rail", host === document.body && hasRail);
  const notice = el("p", { class: "toast" }, text);
  toasts.replaceChildren(notice);
  setTimeout(() => notice.remove(), 3500 + 45 * text.length);
}

/** Says in a notice why a request failed. @param {unknown} refusal */
export function showRefusal(refusal) {
  toast(/** @type {Error} */ (refusal).message);
}

let dialogsOpened = 0;

/**
 * A modal dialog, which its button or Escape closes. It leaves the page when closed.
 * A tap outside closes it too, unless it has the class `holds-entry`: a stray tap must not lose what was entered.
 * @param {string} title @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const id = `dialog-title-${++dialogsOpened}`;
  const head = el(
    "div",
    { class: "dialog-head" },
    el("h2", { id }, title),
    roundButton(gettext("Close"), () => dialog.close(), "quiet", "close"),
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
export async function confirmDialog(title, text, yesLabel) {
  const dialog = openDialog(
    title,
    el("p", {}, text),
    el(
      "div",
      { class: "actions" },
      button(gettext("Cancel"), () => dialog.close()),
      button(yesLabel, () => dialog.close("yes"), "primary"),
    ),
  );
  return (await answerOf(dialog)) === "yes";
}

/** Settles when the dialog closes, with what it was closed with: "" if it was cancelled.
 * @param {HTMLDialogElement} dialog @returns {Promise<string>} */
export function answerOf(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}
