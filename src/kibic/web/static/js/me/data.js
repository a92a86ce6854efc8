// Downloading the player's data, and deleting it all.

import { request, url } from "../common/api.js";
import { button } from "../common/buttons.js";
import { confirmDialog, showRefusal } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { forgetEverything } from "../common/memory.js";
import { stopSyncing } from "../common/sync.js";

export function dataSection() {
  const download = { class: "button", href: url("/api/me/data"), download: "kibic.json" };
  return el(
    "section",
    { class: "menu-card" },
    el("h2", {}, gettext("My data")),
    el(
      "p",
      { class: "note" },
      gettext("Kibic has no password or e-mail address of yours. The rest is here."),
      " ",
      el("a", { href: url("/privacy") }, gettext("What is kept, and for how long")),
    ),
    el(
      "div",
      { class: "actions" },
      el("a", download, icon("download"), gettext("Download my data")),
      button(gettext("Delete everything"), deleteEverything, "", "trash"),
    ),
  );
}

async function deleteEverything() {
  const warning = gettext(
    "You will leave every table. Your name, games, ratings, settings and score pads will be deleted, and your devices disconnected. This cannot be undone.",
  );
  if (!(await confirmDialog(gettext("Delete everything"), warning, gettext("Delete everything")))) return;
  try {
    await request("DELETE", "/api/me");
  } catch (refusal) {
    return showRefusal(refusal);
  }
  stopSyncing();
  forgetEverything();
  // Showing this page again would make a new player.
  const done = el(
    "section",
    { class: "menu-card centred" },
    el("h1", { tabindex: -1 }, gettext("Everything is deleted.")),
    el(
      "div",
      { class: "actions" },
      el("a", { class: "button primary", href: url("/") }, gettext("Home page")),
    ),
  );
  document.querySelector(".me")?.replaceChildren(done);
  done.querySelector("h1")?.focus();
}
