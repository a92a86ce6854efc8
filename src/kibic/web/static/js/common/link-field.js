// A link or a line of text in a box, with buttons to copy and to share it.

import { button } from "./buttons.js";
import { toast } from "./dialogs.js";
import { el } from "./dom.js";
import { gettext } from "./i18n.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/** @typedef {{copied: string, selected: string}} Notices */

/** @param {string} label @param {string} link */
export function linkField(label, link) {
  const box = el("input", { readonly: true, value: link, "aria-label": label });
  const copied = gettext("The link is copied.");
  const selected = gettext("The link is selected: copy it from the box.");
  return withButtons(box, { url: link }, { copied, selected });
}

/** @param {string} label @param {string} text */
export function shareField(label, text) {
  const box = el("textarea", { readonly: true, rows: 4, "aria-label": label }, text);
  const copied = gettext("The text is copied.");
  const selected = gettext("The text is selected: copy it from the box.");
  return withButtons(box, { text }, { copied, selected });
}

/** For a link that the server calls `local_only`. @param {string} look */
export function localOnlyWarning(look) {
  const warning = gettext(
    "This link works only on this computer. To let others on your home network in, start Kibic again with:",
  );
  return el("p", { class: look }, warning, " ", el("code", {}, "kibic --lan"));
}

/** @param {Box} box @param {ShareData} shared @param {Notices} notices */
function withButtons(box, shared, notices) {
  box.addEventListener("focus", () => box.select());
  const share = () => navigator.share(shared).catch(() => {});
  return el(
    "div",
    { class: "link-field" },
    box,
    button(gettext("Copy"), () => copy(box, notices), "", "copy"),
    "share" in navigator && button(gettext("Share"), share, "", "share"),
  );
}

/** @param {Box} box @param {Notices} notices */
async function copy(box, { copied, selected }) {
  box.select();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // Plain HTTP has no clipboard API, but the old command still works there.
    isCopied = document.execCommand("copy");
  }
  toast(isCopied ? copied : selected);
}
