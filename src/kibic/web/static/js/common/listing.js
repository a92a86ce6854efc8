import { toggle } from "./controls.js";
import { gettext } from "./i18n.js";

/** The host's switch for a listed table. Null on a site with no public play.
 * @param {boolean} isListed @param {(isListed: boolean) => unknown} onChange */
export function listingSwitch(isListed, onChange) {
  if (!document.querySelector("[data-public-play]")) return null;
  return toggle(gettext("Show the table on the home page, so that anyone can sit down"), isListed, onChange);
}
