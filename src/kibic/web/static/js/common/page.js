// What every page does: show the cards that its template names, and open the settings.

import { cardElement, withPack } from "./cards.js";
import { openLanguages, openSettings } from "./settings-dialog.js";

for (const place of document.querySelectorAll("[data-show-card]")) {
  const pack = place.closest("[data-pack]")?.getAttribute("data-pack");
  place.replaceWith(withPack(pack, () => cardElement(place.getAttribute("data-show-card") || null)));
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-open-settings]")) openSettings();
  if (target.closest("[data-open-languages]")) openLanguages();
});
