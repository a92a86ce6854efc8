// An app on an iPhone's home screen has no Back button, so it must never go to a file's address.

import { openDialog, toast } from "./dialogs.js";
import { el } from "./dom.js";
import { gettext } from "./i18n.js";

export const isHomeScreenApp = () => Reflect.get(navigator, "standalone") === true;

/** Hands a link's file to the share sheet, or without HTTPS shows its text. @param {HTMLAnchorElement} link */
export async function saveWithoutLeaving(link) {
  const response = await fetch(link.href).catch(() => null);
  if (!response) return toast(gettext("No connection. Check your network and try again."));
  if (!response.ok) return toast(gettext("Something went wrong. Please try again."));
  const named = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "");
  const content = await response.blob();
  const file = new File([content], link.download || named?.[1] || "kibic", { type: content.type });
  if ("canShare" in navigator && navigator.canShare({ files: [file] })) {
    const isSettled = await navigator.share({ files: [file] }).then(
      () => true,
      (error) => error.name === "AbortError",
    );
    if (isSettled) return;
  }
  if (!file.type.startsWith("text/")) return toast(gettext("Open this page in Safari to save the file."));
  const text = el("textarea", { readonly: true, rows: 10 }, await file.text());
  const advice = gettext("Copy this text, or open the page in Safari to save it as a file.");
  openDialog(file.name, el("label", { class: "field" }, advice, text));
  text.select();
}
