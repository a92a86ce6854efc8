// What every page does: show the cards that its template names, work its header, share the settings, and prepare for going offline.

import { url } from "./api.js";
import { cardElement, withPack } from "./cards.js";
import { isInChatApp, offerToLeave } from "./chat-app.js";
import { isHomeScreenApp, saveWithoutLeaving } from "./download.js";
import { language } from "./i18n.js";
import { openLanguages, openSettings, switchLanguage } from "./settings-dialog.js";
import { keepInSync } from "./sync.js";

// By then the page has what it needs itself, even on a slow network.
const KEEP_PAGES_AFTER_MS = 2000;

for (const place of document.querySelectorAll("[data-show-card]")) {
  const pack = place.closest("[data-pack]")?.getAttribute("data-pack");
  place.replaceWith(withPack(pack, () => cardElement(place.getAttribute("data-show-card") || null)));
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  if (target.closest("[data-open-settings]")) openSettings();
  if (target.closest("[data-open-languages]")) openLanguages();
  const tag = target.closest("[data-speak]")?.getAttribute("data-speak");
  if (tag) switchLanguage(tag);
  const link = target.closest("a[download]");
  if (link instanceof HTMLAnchorElement && isHomeScreenApp()) {
    event.preventDefault();
    saveWithoutLeaving(link);
  }
});

keepInSync();

if (isInChatApp() && !document.querySelector(".new-device"))
  document.querySelector(".masthead")?.after(offerToLeave() ?? "");

if (location.protocol === "https:" && "serviceWorker" in navigator) {
  // The language is in the address so that a change renews the kept pages. A private window may refuse.
  const register = () => navigator.serviceWorker.register(url(`/service-worker.js?lang=${language}`));
  setTimeout(() => register().catch(console.warn), KEEP_PAGES_AFTER_MS);
}
