// The recovery code: making one, and the way to typing one in.

import { post, url } from "../common/api.js";
import { longDate } from "../common/dates.js";
import { confirmDialog, openDialog, showRefusal } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

/** @param {() => unknown} onMade */
export function recoveryPart(onMade) {
  const state = el("p", { class: "note" });
  const make = el("button", { type: "button", class: "button", onclick: makeCode });
  let hasCode = false;

  async function makeCode() {
    const warning = gettext("The code that you wrote down before will stop working.");
    if (hasCode && !(await confirmDialog(gettext("Recovery code"), warning, gettext("Make a new code"))))
      return;
    try {
      showCode((await post("/api/me/recovery-code")).code);
      onMade();
    } catch (refusal) {
      showRefusal(refusal);
    }
  }

  const element = el(
    "div",
    { class: "recovery" },
    el("h3", {}, gettext("Recovery code")),
    state,
    el(
      "div",
      { class: "actions" },
      make,
      el("a", { class: "button", href: url("/me/device") }, gettext("I have a code")),
    ),
  );

  /** @param {number | null} made */
  function show(made) {
    hasCode = made !== null;
    state.textContent =
      made === null
        ? gettext("Write one down, and your games are safe even if you lose your phone.")
        : gettext("You have a code. It was made: {day}", { day: longDate(made) });
    make.replaceChildren(icon("lock"), hasCode ? gettext("Make a new code") : gettext("Make a code"));
  }
  return { element, show };
}

/** @param {string} code */
function showCode(code) {
  const groups = code.split(" ").flatMap((group) => [el("span", {}, group), " "]);
  const done = { type: "button", class: "button primary", onclick: () => dialog.close() };
  const dialog = openDialog(
    gettext("Recovery code"),
    el("p", {}, gettext("Write this on paper. It is shown only now.")),
    el("p", { class: "recovery-code" }, groups),
    el("p", { class: "note" }, gettext("Whoever has it can play as you. To use it, open this address:")),
    el("p", { class: "centred address" }, `${location.host}${url("/me/device")}`),
    el("div", { class: "actions" }, el("button", done, gettext("I have written it down"))),
  );
  dialog.classList.add("holds-entry");
}
