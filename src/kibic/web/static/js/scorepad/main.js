import { confirmDialog, el, find, icon, openDialog, toast } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { remember } from "../common/memory.js";
import { editEntry } from "./entry.js";
import { storedPad, withEntry } from "./pad.js";
import { playersForm } from "./players.js";
import { score } from "./scoring.js";
import { backUp, dropUnsent, serversCopy, showLink } from "./sharing.js";
import { sheet, spoken } from "./sheet.js";

/** @import {Pad, Score} from "./pad.js" */

const place = find("#pad", HTMLElement);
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
      { class: "actions" },
      el(
        "button",
        { type: "button", class: "button", onclick: () => showLink(pad) },
        icon("share"),
        gettext("Let others follow"),
      ),
      el(
        "button",
        { type: "button", class: "button", onclick: rename },
        icon("users"),
        gettext("Players and rules"),
      ),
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
  return el("button", { type: "button", class: "button", onclick }, icon("refresh"), gettext("New match"));
}

/** @param {Pad | null} pad */
function begin(pad) {
  place.replaceChildren(playersForm(pad, gettext("Start scoring"), keep));
}

async function resume() {
  const stored = storedPad();
  const pad = stored ?? (await serversCopy());
  if (!pad) return begin(null);
  if (!stored) remember("scorepad", pad);
  try {
    show(pad, await score(pad));
    if (stored) backUp(pad);
  } catch (refusal) {
    const again = el(
      "button",
      { type: "button", class: "button primary", onclick: resume },
      gettext("Try again"),
    );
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
resume();
