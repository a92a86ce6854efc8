// The dialog for one player's deal: tap in the cards, or type the number.

import { choices } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { recall, remember } from "../common/memory.js";
import { CardEntry } from "./card-entry.js";
import { nameOf, withEntry } from "./pad.js";
import { scoreCards } from "./scoring.js";

/** @import {Entry, Pad} from "./pad.js" */

/**
 * @param {Pad} pad @param {number} deal @param {number} player
 * @param {(entry: Entry | null) => Promise<unknown>} save
 */
export function editEntry(pad, deal, player, save) {
  const entry = pad.deals[deal]?.[player] ?? null;
  const trouble = el("p", { class: "trouble", role: "alert" });
  /** Runs a step, and says why if it fails. @param {() => unknown} step */
  const attempt = async (step) => {
    trouble.textContent = "";
    try {
      await step();
    } catch (refusal) {
      const { code, message } = /** @type {import("../common/api.js").Refusal} */ (refusal);
      const offline = gettext("Counting cards needs a connection. You can still type the number.");
      trouble.textContent = code === "offline" ? offline : message;
      trouble.scrollIntoView({ block: "center" });
    }
  };
  /** @param {Entry} draft */
  const preview = async (draft) => (await scoreCards(withEntry(pad, deal, player, draft)))[deal][player];

  const cards = new CardEntry(entry, pad.rules.repeat_suits, preview, attempt);
  const number = numberEntry(entry?.points);
  let isTyped = entry ? entry.points !== undefined : recall("scorepad.typed") === true;
  /** @param {boolean} typed */
  const switchTo = (typed) => {
    isTyped = typed;
    remember("scorepad.typed", typed);
    cards.element.hidden = typed;
    number.element.hidden = !typed;
    trouble.textContent = "";
  };
  /** @param {() => Entry | null | Promise<Entry>} read */
  const finish = (read) =>
    attempt(async () => {
      await save(await read());
      dialog.close();
    });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    finish(() => (isTyped ? number : cards).read());
  };
  /** @type {[boolean, string][]} */
  const ways = [
    [false, gettext("Tap the cards")],
    [true, gettext("Type a number")],
  ];
  const clear = { type: "button", class: "button", onclick: () => finish(() => null) };
  const form = el(
    "form",
    { class: "pad-entry", novalidate: true, onsubmit },
    choices(gettext("How to enter the score"), ways, isTyped, switchTo),
    cards.element,
    number.element,
    trouble,
    el(
      "div",
      { class: "actions pad-save" },
      entry && el("button", clear, gettext("Erase")),
      el("button", { class: "button primary" }, gettext("Save")),
    ),
  );
  switchTo(isTyped);
  const title = gettext("{name}, deal {number}", { name: nameOf(pad, player), number: deal + 1 });
  const dialog = openDialog(title, form);
  dialog.classList.add("pad-dialog", "holds-entry");
  if (isTyped) number.input.focus();
  return dialog;
}

/** A phone's number keys have no minus, so the sign is a choice too. @param {number | undefined} points */
function numberEntry(points) {
  let sign = (points ?? 0) < 0 ? -1 : 1;
  const value = points === undefined ? "" : Math.abs(points);
  const input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", value });
  /** @type {[number, string][]} */
  const signs = [
    [1, `+ ${gettext("Plus")}`],
    [-1, `− ${gettext("Minus")}`],
  ];
  const element = el(
    "div",
    { class: "pad-number" },
    el("label", { class: "field" }, gettext("Points in this deal"), input),
    choices(gettext("Plus or minus"), signs, sign, (chosen) => {
      sign = chosen;
    }),
  );
  const read = () => {
    const [, typedSign, digits] = /^([+\-−–]?)(\d{1,4})$/.exec(input.value.replace(/\s/g, "")) ?? [];
    if (!digits) throw new Error(gettext("Type a whole number of up to four digits."));
    return { points: Number(digits) * (typedSign ? (typedSign === "+" ? 1 : -1) : sign) };
  };
  return { element, input, read };
}
