import { paint } from "../board/paint.js";
import { button } from "../common/buttons.js";
import { cardElement, withPack } from "../common/cards.js";
import { el } from "../common/dom.js";
import { gameTitle } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { listingSwitch } from "../common/listing.js";
import { rulesInForce } from "./about.js";
import { hostForm } from "./host-form.js";
import { invitation, showSeatLink } from "./invitation.js";
import { askForSeat, nameForm } from "./joining.js";
import { leave } from "./menu.js";
import { roster } from "./roster.js";

/** @import {Visit} from "./visit.js" */

/** Where people gather before the deal. @param {Visit} visit @param {import("./chat.js").Chat} chat */
export function waitingRoom(visit, chat) {
  const seats = roster(visit);
  const [next, door, rules, form, exits] = [
    el("div", { class: "next-step" }),
    el("div"),
    el("div"),
    el("div"),
    el("div", { class: "actions" }),
  ];
  const listing = listingSwitch(false, async (listed) => {
    if (!(await visit.ask("settings", { listed }))) render();
  });
  const isListed = el(
    "p",
    { class: "note" },
    gettext("This table is on the home page, so anyone can sit down."),
  );
  const publicity = el("div", { class: "publicity" }, listing, isListed);
  const invite = card("invite", gettext("Invite the others"), invitation(visit), publicity);
  const company = card("seats", gettext("At the table"), seats.element);
  const gathering = el("div");
  const count = el("p", { class: "note", role: "status" });
  const talk = card("talk", gettext("Chat"), chat.element);
  const fan = el("div", { class: "room-fan", "aria-hidden": true });

  function render() {
    const { table } = visit;
    if (table.status !== "waiting") return void stop();
    const hasRoom = table.seats.some(({ kind }) => kind === "empty");
    const isMember = table.member !== null;
    const pack = String(table.rules.pack ?? "french");
    paint(fan, pack, () => withPack(pack, () => ["AH", "QS", null, "KD", "7C"].map(cardElement)));
    seats.render();
    paint(door, isMember || [hasRoom, table.locked, table.is_removed], () => [
      !isMember && entrance(visit, hasRoom),
    ]);
    paint(next, [isMember, table.is_host, table.seat === null, hasRoom], () => [
      ...nextStep(visit, hasRoom),
      isMember && count,
    ]);
    const taken = table.seats.filter(({ kind }) => kind !== "empty").length;
    count.textContent = gettext("Seats taken: {taken} of {seats}", { taken, seats: table.players });
    // The host has people to invite; a guest wants first to see who is here.
    paint(gathering, table.is_host, () => (table.is_host ? [invite, company] : [company, invite]));
    paint(rules, [table.rules, table.rules_name, table.options], () => [rulesInForce(visit)]);
    // The form is the source of these changes while the host is in it, and must not be rebuilt under them.
    if (!form.querySelector("details[open]") || !table.is_host) {
      paint(form, [table.is_host, table.rules, table.options, table.players], () => [
        table.is_host && hostForm(visit),
      ]);
    }
    paint(exits, isMember, () => [
      isMember && button(gettext("Move to another device"), () => showSeatLink(visit), "quiet", "phone"),
      isMember && button(gettext("Leave the table"), () => leave(visit), "quiet", "home"),
    ]);
    isListed.hidden = table.is_host || !table.listed || table.locked;
    if (listing) {
      listing.hidden = !table.is_host;
      listing.control.checked = table.listed;
    }
    invite.hidden = talk.hidden = !isMember;
  }
  const stop = visit.on("table", render);
  render();

  return el(
    "div",
    { class: "page waiting-room" },
    el("header", {}, fan, el("h1", {}, gameTitle(visit.table.game))),
    door,
    el(
      "div",
      { class: "room-columns" },
      gathering,
      el("div", {}, card("rules", gettext("Rules at this table"), rules, form), talk),
    ),
    next,
    exits,
  );
}

/** @param {string} name @param {string} title @param {...HTMLElement} contents */
function card(name, title, ...contents) {
  return el("section", { class: `menu-card room-${name}` }, el("h2", {}, title), contents);
}

/** @param {Visit} visit @param {boolean} hasRoom */
function entrance(visit, hasRoom) {
  if (visit.table.is_removed) return null;
  if (visit.table.locked) return card("door", gettext("The host has locked this table."));
  return hasRoom
    ? card("door", gettext("There is a seat for you"), nameForm(visit, gettext("Sit down")))
    : card("door", gettext("The table is full, but you can watch"), nameForm(visit, gettext("Continue")));
}

/** @param {Visit} visit @param {boolean} hasRoom */
function nextStep(visit, hasRoom) {
  const { member, seat, is_host } = visit.table;
  if (!member) return [];
  const note = is_host
    ? hasRoom && gettext("Bots will fill the empty seats.")
    : gettext("Waiting for the host to start…");
  return [
    is_host && button(gettext("Start the game"), () => visit.ask("start"), "primary", "play"),
    seat === null && button(gettext("Ask for a seat"), () => askForSeat(visit)),
    note && el("p", { class: "note" }, note),
  ];
}
