// Who sits where and who is watching, with what the host and the players may do about it.

import { paint } from "../board/paint.js";
import { avatar } from "../board/plate.js";
import { confirmDialog, el, icon } from "../common/dom.js";
import { levelName } from "../common/games.js";
import { gettext, listOf, ngettext } from "../common/i18n.js";
import { button } from "./buttons.js";
import { askName } from "./joining.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @returns {{element: HTMLElement, render: () => void}} */
export function roster(visit) {
  const list = el("ol", { class: "roster" });
  const watching = el("p", { class: "note" });
  function render() {
    const { seats, onlookers, is_host, status, seat: own } = visit.table;
    while (list.children.length > seats.length) list.lastChild?.remove();
    seats.forEach((occupant, seat) => {
      const row = list.children[seat] ?? list.appendChild(el("li"));
      const hadFocus = row.contains(document.activeElement);
      paint(row, [occupant, is_host, status, own], () => seatRow(visit, seat));
      if (hadFocus && !row.contains(document.activeElement)) row.querySelector("button")?.focus();
    });
    const names = listOf(onlookers.map((onlooker) => visit.onlookerName(onlooker)));
    watching.textContent = names && gettext("Watching: {names}", { names });
  }
  return { element: el("div", {}, list, watching), render };
}

/** @param {Visit} visit @param {number} seat */
function seatRow(visit, seat) {
  const { table } = visit;
  const occupant = table.seats[seat];
  if (occupant.kind === "empty") {
    return [
      el("span", { class: "avatar vacant" }),
      el("span", { class: "who note" }, gettext("Empty seat")),
      table.is_host && button(gettext("Add a bot"), () => visit.ask("bots", { seat }), "small"),
    ];
  }
  const name = visit.nameOf(seat);
  const isOwn = seat === table.seat;
  const notes = [
    isOwn && occupant.name && gettext("You"),
    occupant.is_host && gettext("Host"),
    occupant.kind !== "person" && gettext("Bot"),
    occupant.kind === "bot" && levelName(occupant.level ?? ""),
    !occupant.online && (occupant.covered ? gettext("Bot covers") : gettext("Away")),
    occupant.wins > 0 && ngettext("{n} win", "{n} wins", occupant.wins),
  ];
  const mayCover = table.status === "playing" && table.seat !== null && !occupant.online && !occupant.covered;
  const mayRemove = table.is_host && !isOwn && (occupant.member !== null || table.status === "waiting");
  return [
    avatar(occupant, seat),
    el(
      "span",
      { class: "who" },
      el("b", {}, name),
      el("small", {}, notes.filter(Boolean).join(" · ")),
      mayCover && button(gettext("Let a bot cover"), () => visit.ask("cover", { seat }), "small"),
    ),
    isOwn && iconButton("pencil", gettext("Change your name"), () => askName(visit)),
    mayRemove &&
      iconButton("close", gettext("Remove from the table: {name}", { name }), () => remove(visit, seat)),
  ];
}

/** @param {string} picture @param {string} label @param {() => unknown} onclick */
function iconButton(picture, label, onclick) {
  const look = { class: "button quiet round", "aria-label": label, title: label };
  return el("button", { type: "button", ...look, onclick }, icon(picture));
}

/** @param {Visit} visit @param {number} seat */
async function remove(visit, seat) {
  const { member } = visit.table.seats[seat];
  if (member) {
    const warning = gettext("{name} will lose their seat.", { name: visit.nameOf(seat) });
    if (!(await confirmDialog(gettext("Remove this player?"), warning, gettext("Remove")))) return;
  }
  // Seats may have changed hands while the question was open.
  if (visit.table.seats[seat]?.member === member) await visit.ask("remove", { seat });
}
