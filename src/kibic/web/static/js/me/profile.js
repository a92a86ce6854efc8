// The player's name and face.

import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

/** @param {import("./sections.js").Me} me */
export function profileSection(me) {
  return el("section", { class: "menu-card" }, el("h2", {}, me.name || gettext("My page")));
}
