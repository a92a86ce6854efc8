// Giving a name, and asking for a seat.

import { choose } from "../board/choice.js";
import { el, openDialog, toast } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { changeSettings, settings } from "../common/settings.js";

/** @import {Visit} from "./visit.js" */

const NAME_LENGTH = 30;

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
    const answer = await visit.ask(isNew ? "join" : "rename", { name });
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

/** @param {Visit} visit @returns {Promise<boolean>} Whether a name was given. */
export function askName(visit) {
  const isNew = !visit.table.member;
  const form = nameForm(visit, isNew ? gettext("Continue") : gettext("Save"), () => dialog.close("named"));
  const dialog = openDialog(isNew ? gettext("Join the table") : gettext("Change your name"), form);
  form.querySelector("input")?.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "named")),
  );
}

/** Asks the host for a bot's seat, or for one's own seat back after the browser forgot it. @param {Visit} visit */
export async function askForSeat(visit) {
  if (!visit.table.member && !(await askName(visit))) return;
  const choices = visit.table.seats.flatMap(({ kind, online }, seat) => {
    if (kind !== "bot" && online) return [];
    const name = visit.nameOf(seat);
    const taken = kind === "bot" ? gettext("{name} (a bot)", { name }) : gettext("{name} (away)", { name });
    return [{ value: seat, label: [kind === "empty" ? gettext("Empty seat") : taken] }];
  });
  if (choices.length === 0) return toast(gettext("Every seat is taken by a player."));
  const seat = await choose("seats", gettext("Which seat?"), choices);
  if (seat !== null) await visit.ask("ask-seat", { seat });
}
