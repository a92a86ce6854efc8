// Someone's name, as the way to block or report them.

import { el, icon } from "./dom.js";
import { gettext } from "./i18n.js";

/** @param {string} name
 * @param {() => Omit<import("./block-or-report.js").Subject, "name">} subject Asked at the tap. */
export function nameButton(name, subject) {
  const label = gettext("Block or report: {name}", { name });
  const onclick = async () => {
    const { blockOrReport } = await import("./block-or-report.js");
    blockOrReport({ name, ...subject() });
  };
  const look = { type: "button", class: "person", "aria-label": label, title: label };
  return el("button", { ...look, onclick }, el("bdi", {}, name), icon("flag"));
}
