// The player's devices, and the two ways to add one: a link, and the recovery code.

import { get, post, request } from "../common/api.js";
import { iconButton } from "../common/controls.js";
import { confirmDialog, el, icon, openDialog, toast } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { linkField } from "../common/link-field.js";
import { qrPicture } from "../common/qr-code.js";
import { dayOf } from "./days.js";
import { recoveryPart } from "./recovery.js";

/** @typedef {{id: string, label: string, seen: number, this: boolean, made_code: boolean}} Device */
/** @typedef {{devices: Device[], recovery_code_made: number | null}} Devices */

const PATH = "/api/me/devices";
const POLL_MS = 3000;

/** @param {Error} refusal */
const complain = (refusal) => toast(refusal.message);

export async function devicesSection() {
  const heading = el("h2", { tabindex: -1 }, gettext("My devices"));
  const list = el("ul", { class: "devices" });
  const recovery = recoveryPart(() => get(PATH).then(show, complain));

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
    await request("DELETE", `${PATH}/${device.id}`).then(show, complain);
    heading.focus();
  }

  show(await get(PATH));
  const addDevice = () => showLink(list.children.length).catch(complain);
  if (location.hash === "#add-device") {
    history.replaceState(null, "", location.pathname);
    addDevice();
  }
  const add = iconButton(gettext("Add a device"), "plus", addDevice);
  add.classList.add("primary");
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
    : gettext("Last used: {day}", { day: dayOf(device.seen) });
  const label = `${gettext("Remove the device")}: ${nameOf(device)}`;
  const button = { type: "button", class: "button round", "aria-label": label, onclick: () => drop(device) };
  return el(
    "li",
    {},
    icon(/iPhone|iPad|Android/.test(device.label) ? "phone" : "globe"),
    el("span", {}, el("b", {}, nameOf(device)), el("span", { class: "note" }, when)),
    !device.this && el("button", button, icon("trash")),
  );
}

/** @param {number} known how many devices there are now */
async function showLink(known) {
  const link = await post("/api/me/link");
  const warning = gettext(
    "This link works only on this computer. To let others on your home network in, start Kibic again with:",
  );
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
    link.local_only && el("p", { class: "note afterword" }, warning, " ", el("code", {}, "kibic --lan")),
  );
  // The other device may bring a name and games along, so the whole page is read again.
  const watch = setInterval(async () => {
    const now = document.hidden ? null : await get(PATH).catch(() => null);
    if (now?.devices.length > known) location.reload();
  }, POLL_MS);
  dialog.addEventListener("close", () => clearInterval(watch));
}
