// Whom the player has blocked, and whom they have played lately and could block or report.

import { get, request, url } from "../common/api.js";
import { attempt, blockOrReport } from "../common/block-or-report.js";
import { dateAndTime } from "../common/dates.js";
import { toast } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { face } from "../common/faces.js";
import { gettext } from "../common/i18n.js";

/** @typedef {import("../board/types.js").Wire["ListedPerson"]} Person */
/** @typedef {import("../board/types.js").Wire["Blocks"]} Blocks */

/** @type {Promise<Blocks> | undefined} */
let loading;
const load = () => (loading ??= get("/api/me/blocks"));

/** @param {Person} person */
const nameOf = (person) => person.name || gettext("Guest");

export async function banSection() {
  const { ban } = await load();
  if (!ban) return null;
  const end = ban.until && gettext("The ban ends: {date}", { date: dateAndTime(ban.until) });
  return el(
    "section",
    { class: "menu-card" },
    el("h2", {}, gettext("You cannot play here")),
    el("p", {}, gettext("Whoever runs this site has banned you from playing here."), end && ` ${end}`),
    el("a", { href: url("/privacy#contact") }, gettext("Who runs this site")),
  );
}

export async function blocksSection() {
  const listing = await load();
  if (listing.blocks.length + listing.recent.length === 0) return null;
  const heading = el("h2", { tabindex: -1 }, gettext("Blocked people"));
  const section = el("section", { class: "menu-card blocks" });

  /** @param {Blocks} listing */
  function render({ blocks, recent }) {
    const blocked = blocks.length
      ? el("ul", {}, blocks.map(blockRow))
      : el("p", { class: "note" }, gettext("You have not blocked anyone."));
    section.replaceChildren(heading, blocked);
    if (recent.length === 0) return;
    const summary = el("summary", {}, gettext("Block or report someone from a recent game"));
    section.append(el("details", {}, summary, el("ul", {}, recent.map(recentRow))));
  }

  /** The button that had the focus is gone. @param {Blocks} listing */
  function update(listing) {
    render(listing);
    heading.focus({ preventScroll: true });
  }

  /** @param {Person} block */
  function blockRow(block) {
    const name = nameOf(block);
    const undo = async () => {
      update(await request("DELETE", `/api/me/blocks/${block.id}`));
      toast(gettext("No longer blocked: {name}", { name }));
    };
    return row(block, { onclick: () => attempt(undo) }, gettext("Unblock"));
  }

  /** @param {Person} person */
  function recentRow(person) {
    const name = nameOf(person);
    const onclick = () =>
      blockOrReport({ name, who: { player: person.id }, hasNoName: !person.name, onBlocked: update });
    return row(person, { onclick, "aria-label": gettext("Block or report: {name}", { name }) }, icon("flag"));
  }

  render(listing);
  return section;
}

/** @param {Person} person @param {import("../common/dom.js").Attributes} action @param {Node | string} label */
function row(person, action, label) {
  const id = `person-${person.id}`;
  return el(
    "li",
    {},
    face(person.face),
    el(
      "span",
      {},
      el("b", { id }, el("bdi", {}, nameOf(person))),
      el("small", { class: "note" }, dateAndTime(person.at)),
    ),
    el("button", { type: "button", class: "button small", "aria-describedby": id, ...action }, label),
  );
}
