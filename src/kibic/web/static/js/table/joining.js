// Giving a name, and asking for a seat.

import { choose } from "../board/choice.js";
import { url } from "../common/api.js";
import { answerOf, openDialog, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { changeSettings, settings } from "../common/settings.js";
import { giveSeat } from "./seat-requests.js";

/** @import {Visit} from "./visit.js" */

// The server counts 30 letters, and an emoji is several of the units that a field counts.
const NAME_LENGTH = 300;

/** Joins the table under the name typed, or renames a member.
 * @param {Visit} visit @param {string} label @param {() => unknown} [onDone] */
export function nameForm(visit, label, onDone) {
  const input = el("input", {
    name: "name",
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    value: settings.name,
  });
  const submit = el("button", { class: "button primary" }, label);
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = input.value.trim();
    const isNew = !visit.table.member;
    submit.disabled = true;
    const answer = await (isNew ? join(visit, name) : visit.ask("rename", { name }));
    submit.disabled = false;
    if (!answer) return;
    changeSettings({ name });
    if (isNew) visit.connection.reopen();
    onDone?.();
  }
  return el(
    "form",
    { class: "name-form", onsubmit },
    el("label", { class: "field" }, gettext("Your name"), input),
    submit,
  );
}

/** Someone whose browser forgot the table asks for their own seat, and takes no second one.
 * @param {Visit} visit @param {string} name */
async function join(visit, name) {
  const isLike = (/** @type {string} */ other) =>
    other.localeCompare(name, undefined, { sensitivity: "base" }) === 0;
  const own = visit.table.seats.find((seat) => seat.name && !seat.online && isLike(seat.name));
  if (!own || visit.table.status !== "waiting") return visit.ask("join", { name });
  const isOwn = await choose(
    "seats",
    gettext("{name} already has a seat here. Is that you?", { name: own.name ?? "" }),
    [
      { value: true, label: [gettext("Yes, that is my seat")] },
      { value: false, label: [gettext("No, I am someone else")] },
    ],
  );
  if (isOwn === null) return null;
  const seat = visit.table.seats.findIndex(({ member }) => member === own.member);
  if (isOwn && visit.table.have_time?.includes(seat)) {
    toast(
      gettext(
        "Your seat is being kept. Open the table where you sat down, and choose “Move to another device”.",
      ),
    );
    return null;
  }
  const answer = await visit.ask("join", { name, watch: isOwn });
  if (answer && isOwn && seat >= 0) await visit.ask("ask-seat", { seat });
  return answer;
}

/** @param {Visit} visit @returns {Promise<boolean>} Whether a name was given. */
export async function askName(visit) {
  const isNew = !visit.table.member;
  const form = nameForm(visit, isNew ? gettext("Continue") : gettext("Save"), () => dialog.close("named"));
  const dialog = openDialog(isNew ? gettext("Join the table") : gettext("Change your name"), form);
  form.querySelector("input")?.focus();
  return (await answerOf(dialog)) === "named";
}

/** A slow game's link is often opened again in a browser that does not know its player. */
function explainKeptSeats() {
  const advice = gettext(
    "If one of them is yours, open “My page” on the device where you sat down, and choose “Add a device”.",
  );
  const code = el("a", { class: "button", href: url("/me/device") }, gettext("I have a code"));
  openDialog(
    gettext("Ask for a seat"),
    el("p", {}, gettext("Every seat is taken by a player."), " ", advice),
    el("div", { class: "actions" }, code),
  );
}

/** Asks the host for a bot's seat, or for one's own seat back after the browser forgot it. @param {Visit} visit */
export async function askForSeat(visit) {
  if (visit.table.have_time?.length === visit.table.players) return explainKeptSeats();
  if (!visit.table.member && !(await askName(visit))) return;
  const choices = visit.table.seats.flatMap(({ kind, online }, seat) => {
    if ((kind !== "bot" && online) || visit.table.have_time?.includes(seat)) return [];
    const name = visit.nameOf(seat);
    const taken = kind === "bot" ? gettext("{name} (a bot)", { name }) : gettext("{name} (away)", { name });
    return [{ value: seat, label: [kind === "empty" ? gettext("Empty seat") : taken] }];
  });
  if (choices.length === 0) return toast(gettext("Every seat is taken by a player."));
  const seat = await choose("seats", gettext("Which seat?"), choices);
  if (seat === null) return;
  const { is_host, onlookers, member } = visit.table;
  const me = onlookers.find((onlooker) => onlooker.member === member);
  await (is_host && me ? giveSeat(visit, me, seat) : visit.ask("ask-seat", { seat }));
}
