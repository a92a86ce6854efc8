// From a try at the deal of the day to the page that shows how it went.

import { url } from "../common/api.js";
import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

/** @import {LiveTable} from "./types.js" */

/** @param {LiveTable} table */
export function dailyResults({ daily, game }) {
  return url(`/daily?day=${daily}#${game}`);
}

/** Stands in the result where "Play again" would. @param {LiveTable} table */
export function dailyPanel(table) {
  const look = { class: "button primary", href: dailyResults(table) };
  const link = el("a", look, icon("star"), gettext("Compare with the others"));
  return { element: el("div", { class: "menu-items" }, link), render() {} };
}
