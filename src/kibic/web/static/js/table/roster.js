// Who sits where, who is watching and who is kept out, with what the host and the others may do about it.

import { paint } from "../board/paint.js";
import { avatar } from "../board/plate.js";
import { button, roundButton } from "../common/buttons.js";
import { toggle } from "../common/controls.js";
import { confirmDialog } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { levelName } from "../common/games.js";
import { gettext, ngettext } from "../common/i18n.js";
import { askName } from "./joining.js";
import { isMuted, toggleMuted } from "./muting.js";
import { isBlocked, personButton } from "./person.js";

/** @import {Wire} from "../board/types.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @returns {{element: HTMLElement, render: () => void}} */
export function roster(visit) {
  const seatList = el("ol", { class: "roster" });
  const otherList = el("ul", { class: "roster others" });
  const shuffle = button(
    gettext("Shuffle the seats"),
    () => visit.ask("reorder", { order: null }),
    "small",
    "refresh",
  );
  const lock = toggle(gettext("Lock the table: nobody new can join"), false, async (locked) => {
    if (!(await visit.ask("settings", { locked }))) render();
  });
  function render() {
    const { seats, onlookers, removed = [], is_host, status, member, locked } = visit.table;
    const role = [is_host, status, member, visit.table.seat, visit.table.have_time, visit.table.blocked];
    paintRows(seatList, seats, role, (_, seat) => seatRow(visit, seat));
    paintRows(otherList, [...onlookers, ...removed], [role, visit.table.host], (person) =>
      "wants_seat" in person ? onlookerRow(visit, person) : removedRow(visit, person),
    );
    shuffle.hidden = !is_host || status !== "waiting";
    lock.hidden = !is_host;
    lock.control.checked = locked;
  }
  return {
    element: el("div", {}, seatList, otherList, el("div", { class: "roster-tools" }, shuffle, lock)),
    render,
  };
}

/**
 * @template T
 * @param {HTMLElement} list @param {T[]} people @param {unknown} shared What every row depends on.
 * @param {(person: T, place: number) => (HTMLElement | false | null)[]} build
 */
function paintRows(list, people, shared, build) {
  while (list.children.length > people.length) list.lastChild?.remove();
  people.forEach((person, place) => {
    const row = list.children[place] ?? list.appendChild(el("li"));
    const hadFocus = row.contains(document.activeElement);
    paint(row, [person, shared], () => build(person, place));
    if (hadFocus && !row.contains(document.activeElement)) row.querySelector("button")?.focus();
  });
}

/** @param {Visit} visit @param {number} seat */
function seatRow(visit, seat) {
  const { table } = visit;
  const occupant = table.seats[seat];
  const isWaiting = table.status === "waiting";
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
    isBlocked(visit, occupant.member ?? "") && gettext("Blocked by you"),
    occupant.kind !== "person" && gettext("Bot"),
    occupant.kind === "bot" && levelName(occupant.level ?? ""),
    occupant.covered ? gettext("Bot covers") : !occupant.online && gettext("Away"),
    isWaiting && seat === 0 && gettext("Starts"),
    occupant.wins > 0 && ngettext("{n} win", "{n} wins", occupant.wins),
  ];
  const mayCover =
    table.status === "playing" &&
    table.seat !== null &&
    !occupant.online &&
    !occupant.covered &&
    !table.have_time?.includes(seat);
  const mayRemove = table.is_host && !isOwn && (occupant.member !== null || isWaiting);
  const { member } = occupant;
  return [
    avatar(occupant, seat),
    who(
      isOwn || member === null ? name : personButton(visit, { member, name: occupant.name }, name),
      notes,
      mayCover && button(gettext("Let a bot cover"), () => visit.ask("cover", { seat }), "small"),
    ),
    !isOwn && member !== null && muteButton(member, name),
    table.is_host && isWaiting && seat > 0 && moveUpButton(visit, seat, name),
    isOwn && renameButton(visit),
    mayRemove &&
      removeButton(name, () => (member ? remove(visit, member, name) : visit.ask("remove", { seat }))),
  ];
}

/** @param {Visit} visit @param {Wire["Person"]} onlooker */
function onlookerRow(visit, onlooker) {
  const { member } = onlooker;
  const name = visit.onlookerName(onlooker);
  const isOwn = member === visit.table.member;
  const isHost = member === visit.table.host?.member;
  const notes = [isOwn && gettext("You"), isHost && gettext("Host"), gettext("Onlooker")];
  if (isBlocked(visit, member)) notes.push(gettext("Blocked by you"));
  return [
    el("span", { class: "avatar vacant" }, icon("eye")),
    who(isOwn ? name : personButton(visit, onlooker, name), notes),
    isOwn ? renameButton(visit) : muteButton(member, name),
    visit.table.is_host && !isOwn && removeButton(name, () => remove(visit, member, name)),
  ];
}

/** @param {Visit} visit @param {Wire["Person"]} person */
function removedRow(visit, person) {
  return [
    el("span", { class: "avatar vacant" }, icon("lock")),
    who(visit.onlookerName(person), [gettext("Removed")]),
    button(gettext("Let back in"), () => visit.ask("let-back", { member: person.member }), "small"),
  ];
}

/** @param {string | HTMLElement} name @param {unknown[]} notes @param {HTMLElement | false} [extra] */
function who(name, notes, extra) {
  return el(
    "span",
    { class: "who" },
    typeof name === "string" ? el("b", {}, name) : name,
    el("small", {}, notes.filter(Boolean).join(" · ")),
    extra,
  );
}

/** @param {Visit} visit */
const renameButton = (visit) =>
  roundButton(gettext("Change your name"), () => askName(visit), "quiet", "pencil");

/** @param {string} name @param {() => unknown} onclick */
const removeButton = (name, onclick) =>
  roundButton(gettext("Remove from the table: {name}", { name }), onclick, "quiet", "close");

/** @param {Visit} visit @param {number} seat @param {string} name */
function moveUpButton(visit, seat, name) {
  const onclick = () => {
    const order = visit.table.seats.map((_, number) => number);
    order.splice(seat - 1, 2, seat, seat - 1);
    return visit.ask("reorder", { order });
  };
  return roundButton(gettext("Move up: {name}", { name }), onclick, "quiet move-up", "prev");
}

/** @param {string} member @param {string} name */
function muteButton(member, name) {
  const show = () => {
    mute.setAttribute("aria-pressed", String(isMuted(member)));
    mute.replaceChildren(icon(isMuted(member) ? "mute" : "sound"));
  };
  const onclick = () => {
    toggleMuted(member);
    show();
  };
  const mute = roundButton(gettext("Mute: {name}", { name }), onclick, "quiet", "sound");
  show();
  return mute;
}

/** @param {Visit} visit @param {string} member @param {string} name */
async function remove(visit, member, name) {
  const warning = gettext("{name} cannot sit down or chat here again until you let them back in.", { name });
  if (await confirmDialog(gettext("Remove from the table?"), warning, gettext("Remove"))) {
    await visit.ask("remove", { member });
  }
}
