import { button } from "../common/buttons.js";
import { confirmDialog, openDialog, toast } from "../common/dialogs.js";
import { el, find } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { remember } from "../common/memory.js";
import { same } from "../common/preferences.js";
import { editEntry } from "./entry.js";
import { storedPad, withEntry } from "./pad.js";
import { playersForm } from "./players.js";
import { score } from "./scoring.js";
import { agree, backUp, dropUnsent, isSent, serversCopy, settled, showLink } from "./sharing.js";
import { sheet, spoken } from "./sheet.js";
import { sparePads } from "./spares.js";

/** @import {Pad, Score} from "./pad.js" */

const POLL_MS = 10_000;

const place = find("#pad", HTMLElement);
const spares = el("section", { class: "spare-pads" });
place.after(spares);
const mostDeals = Number(place.dataset.mostDeals);

/** No cards are kept that the engine has not accepted. Throws its refusal. @param {Pad} pad */
async function keep(pad) {
  const scored = await score(pad);
  if (!remember("scorepad", pad)) toast(gettext("This browser cannot store the pad. Do not close the page."));
  backUp(pad);
  show(pad, scored);
  find("#pad-news", HTMLElement).textContent = spoken(pad, scored);
}

/** @param {Pad} pad @param {Score} scored */
function show(pad, scored) {
  /** @param {number} deal @param {number} player */
  const edit = (deal, player) => {
    const dialog = editEntry(pad, deal, player, (entry) => keep(withEntry(pad, deal, player, entry)));
    const cell = `[data-place="${deal}-${player}"]`;
    dialog.addEventListener("close", () => /** @type {HTMLElement?} */ (place.querySelector(cell))?.focus());
  };
  const rename = () => {
    const form = playersForm(pad, gettext("Save"), (changed) => keep(changed).then(() => dialog.close()));
    const dialog = openDialog(gettext("Players and rules"), form);
    dialog.classList.add("holds-entry");
  };
  place.replaceChildren(
    ...sheet(pad, scored, gettext("Tap a box to write a score or to correct it."), { mostDeals, edit }),
    el(
      "div",
      { class: "actions pad-tools" },
      button(gettext("Let others follow"), () => showLink(pad), "", "share"),
      button(gettext("Players and rules"), rename, "", "users"),
      newMatchButton(pad),
    ),
  );
}

/** @param {Pad} pad */
function newMatchButton(pad) {
  const onclick = async () => {
    const warning = gettext("The scores on this pad will be erased.");
    if (pad.deals.length && !(await confirmDialog(gettext("New match"), warning, gettext("Erase")))) return;
    const erased = { ...pad, deals: [] };
    remember("scorepad", erased);
    backUp(erased);
    begin(erased);
    place.querySelector("input")?.focus();
  };
  return button(gettext("New match"), onclick, "", "refresh");
}

/** @param {Pad | null} pad */
function begin(pad) {
  place.replaceChildren(playersForm(pad, gettext("Start scoring"), keep));
}

async function resume() {
  const stored = storedPad();
  if (!stored) return (await catchUp()) || begin(null);
  await open(stored);
  if (!isSent(stored) || !(await catchUp())) backUp(storedPad() ?? stored);
}

/** Takes the pad that another device wrote, unless something is being written here.
 * @returns {Promise<boolean>} whether it did */
async function catchUp() {
  const copy = await serversCopy();
  const stored = storedPad();
  if (!copy || (stored && !isSent(stored)) || document.querySelector("dialog[open]")) return false;
  if (copy.pad || !stored) return adopt(copy);
  return false;
}

/** @param {import("./sharing.js").Copy} copy */
async function adopt(copy) {
  const { pad } = agree(copy);
  if (!pad || same(pad, storedPad())) return false;
  remember("scorepad", pad);
  await open(pad);
  return true;
}

/** @param {Pad} pad */
async function open(pad) {
  try {
    show(pad, await score(pad));
  } catch (refusal) {
    const again = button(gettext("Try again"), resume, "primary");
    place.replaceChildren(
      el("p", { class: "trouble centred", role: "alert" }, /** @type {Error} */ (refusal).message),
      el("div", { class: "actions" }, again, newMatchButton(pad)),
    );
  }
}

// Another tab wrote on the pad: what is open here would write over it.
addEventListener("storage", (event) => {
  if (event.key !== "kibic.scorepad") return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  dropUnsent();
  resume();
});
let sparesShown = "";
addEventListener("kibic:spares", (event) => {
  const pads = /** @type {CustomEvent} */ (event).detail;
  if (JSON.stringify(pads) !== sparesShown) spares.replaceChildren(...sparePads(pads, settled, adopt));
  sparesShown = JSON.stringify(pads);
});
const look = () => document.hidden || !storedPad() || catchUp();
document.addEventListener("visibilitychange", look);
setInterval(look, POLL_MS);
resume();
