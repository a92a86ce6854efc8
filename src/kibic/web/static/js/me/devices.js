// The player's devices, and the two ways to add one: a link, and the recovery code.

import { get, post, request } from "../common/api.js";
import { button, roundButton } from "../common/buttons.js";
import { longDate } from "../common/dates.js";
import { confirmDialog, openDialog, showRefusal } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { linkField, localOnlyWarning } from "../common/link-field.js";
import { qrPicture } from "../common/qr-code.js";
import { recoveryPart } from "./recovery.js";

/** @typedef {import("../board/types.js").Wire["Device"]} Device */
/** @typedef {import("../board/types.js").Wire["Devices"]} Devices */

const PATH = "/api/me/devices";
const POLL_MS = 3000;

export async function devicesSection() {
  const heading = el("h2", { tabindex: -1 }, gettext("My devices"));
  const list = el("ul", { class: "devices" });
  const recovery = recoveryPart(() => get(PATH).then(show, showRefusal));

  /** @param {Devices} known */
  function show({ devices, recovery_code_made }) {
    const thisFirst = [...devices].sort((one, other) => Number(other.this) - Number(one.this));
    list.replaceChildren(...thisFirst.map((device) => row(device, drop)));
    recovery.show(recovery_code_made);
  }

  /** @param {Device} device */
  async function drop(device) {
    const warnings = [gettext("It will no longer have your seats and games. You keep them all.")];
    if (device.made_code) warnings.push(gettext("The recovery code that was made on it will stop working."));
    if (!(await confirmDialog(nameOf(device), warnings.join(" "), gettext("Remove the device")))) return;
    await request("DELETE", `${PATH}/${device.id}`).then(show, showRefusal);
    heading.focus();
  }

  show(await get(PATH));
  const addDevice = () => showLink(list.children.length).catch(showRefusal);
  if (location.hash === "#add-device") {
    history.replaceState(null, "", location.pathname);
    addDevice();
  }
  const add = button(gettext("Add a device"), addDevice, "primary", "plus");
  const about = gettext("They share your seats, games, settings, rules and score pads.");
  return el(
    "section",
    { class: "menu-card" },
    heading,
    el("p", { class: "note" }, about),
    list,
    el("div", { class: "actions" }, add),
    recovery.element,
  );
}

/** @param {Device} device */
const nameOf = (device) => device.label || gettext("A browser");

/** @param {Device} device @param {(device: Device) => unknown} drop */
function row(device, drop) {
  const when = device.this
    ? gettext("This device")
    : gettext("Last used: {day}", { day: longDate(device.seen) });
  const label = `${gettext("Remove the device")}: ${nameOf(device)}`;
  return el(
    "li",
    {},
    icon(/iPhone|iPad|Android/.test(device.label) ? "phone" : "globe"),
    el("span", {}, el("b", {}, nameOf(device)), el("span", { class: "note" }, when)),
    !device.this && roundButton(label, () => drop(device), "", "trash"),
  );
}

/** @param {number} known how many devices there are now */
async function showLink(known) {
  const link = await post("/api/me/link");
  const lasts = ngettext(
    "It works once, for {n} minute. Whoever opens it can play as you, so give it to nobody.",
    "It works once, for {n} minutes. Whoever opens it can play as you, so give it to nobody.",
    link.minutes,
  );
  const dialog = openDialog(
    gettext("Add a device"),
    el("p", {}, gettext("Scan this code or open the link on your other device.")),
    el("p", { class: "note" }, lasts),
    qrPicture(link.qr),
    linkField(gettext("Your private link"), link.url),
    link.local_only && localOnlyWarning("note afterword"),
  );
  // The other device may bring a name and games along, so the whole page is read again.
  const watch = setInterval(async () => {
    const now = document.hidden ? null : await get(PATH).catch(() => null);
    if (now?.devices.length > known) location.reload();
  }, POLL_MS);
  dialog.addEventListener("close", () => clearInterval(watch));
}
