// The player's name and face.

import { request } from "../common/api.js";
import { openDialog, showRefusal, toast } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { FACES, face } from "../common/faces.js";
import { gettext } from "../common/i18n.js";
import { changeSettings } from "../common/settings.js";
import { faceNames } from "./face-names.js";

/** @import {Me} from "./sections.js" */

/** @param {Me} me */
export function profileSection(me) {
  const portrait = el("button", { type: "button", class: "portrait", onclick: chooseFace });
  const heading = el("h2");
  const name = el("input", { maxlength: 300, autocomplete: "nickname", value: me.name });

  function show() {
    portrait.replaceChildren(face(me.face), el("span", {}, icon("pencil")));
    portrait.setAttribute("aria-label", `${gettext("Choose a face")}: ${faceNames()[me.face]}`);
    heading.textContent = me.name || gettext("My page");
  }

  /** @param {{name?: string, face?: string}} changes */
  async function change(changes) {
    try {
      Object.assign(me, await request("PATCH", "/api/me", changes));
    } catch (refusal) {
      showRefusal(refusal);
      return false;
    }
    show();
    return true;
  }

  function chooseFace() {
    const buttons = FACES.map((one) => {
      const onclick = async () => (await change({ face: one })) && dialog.close();
      const state = {
        "aria-label": faceNames()[one],
        title: faceNames()[one],
        "aria-pressed": one === me.face,
      };
      return el("button", { type: "button", ...state, onclick }, face(one));
    });
    const dialog = openDialog(gettext("Choose a face"), el("div", { class: "face-choice" }, buttons));
  }

  /** @param {SubmitEvent} event */
  async function rename(event) {
    event.preventDefault();
    if (!(await change({ name: name.value.trim() }))) return;
    name.value = me.name;
    changeSettings({ name: me.name });
    toast(gettext("Your name is saved."));
  }

  show();
  return el(
    "section",
    { class: "menu-card profile" },
    portrait,
    heading,
    el("hr", { class: "ornament" }),
    el(
      "form",
      { class: "one-line", onsubmit: rename },
      el("label", { class: "field" }, gettext("Your name"), name),
      el("button", { class: "button" }, gettext("Save")),
    ),
  );
}
