// A link in a box, with buttons to copy and to share it.

import { iconButton } from "./controls.js";
import { el, toast } from "./dom.js";
import { gettext } from "./i18n.js";

/** @param {string} label @param {string} link */
export function linkField(label, link) {
  const input = el("input", {
    readonly: true,
    value: link,
    "aria-label": label,
  });
  input.addEventListener("focus", () => input.select());
  const share = () => navigator.share({ url: link }).catch(() => {});
  return el(
    "div",
    { class: "link-field" },
    input,
    iconButton(gettext("Copy"), "copy", () => copy(input)),
    "share" in navigator && iconButton(gettext("Share"), "share", share),
  );
}

/** @param {HTMLInputElement} input */
async function copy(input) {
  input.select();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // Plain HTTP has no clipboard API, but the old command still works there.
    isCopied = document.execCommand("copy");
  }
  toast(isCopied ? gettext("The link is copied.") : gettext("The link is selected: copy it from the box."));
}
