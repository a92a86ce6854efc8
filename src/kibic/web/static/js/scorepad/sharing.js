// The server's copy of the pad, and the link by which the others at the table follow it.

import { get, request, url } from "../common/api.js";
import { button } from "../common/buttons.js";
import { openDialog, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { linkField, localOnlyWarning } from "../common/link-field.js";
import { recall, remember } from "../common/memory.js";
import { same } from "../common/preferences.js";

/** @import {Pad} from "./pad.js" */
/** @typedef {{id: string, pad: Pad}} Spare */
/** @typedef {{pad: Pad | null, revision: string, spares: Spare[]}} Copy */
/** @typedef {Copy & {id: string, url: string, local_only: boolean}} Link */

const PATH = "/api/me/scorepad";
const RETRY_MS = 10_000;

/** @type {Promise<unknown>} */
let sending = Promise.resolve();
/** @type {Pad | null} */
let unsent = null;
/** The last copy, for a browser whose storage is shut. @type {Copy | null} */
let lastCopy = null;

/** What the server had when this browser last agreed with it. @returns {Copy | null} */
const agreed = () => recall("scorepad.agreed") ?? lastCopy;

/** @template {Copy} T @param {T} copy */
export function agree(copy) {
  lastCopy = copy;
  remember("scorepad.agreed", { pad: copy.pad, revision: copy.revision });
  dispatchEvent(new CustomEvent("kibic:spares", { detail: copy.spares }));
  return copy;
}

/** Whether the server has had everything that was written here. @param {Pad} pad */
export const isSent = (pad) => same(agreed()?.pad, pad);

/** Settles when nothing is on its way to the server. */
export const settled = () => sending;

/** One at a time, so that an older pad never overtakes a newer one. @param {Pad} pad @returns {Promise<Link>} */
function send(pad) {
  const sent = sending
    .then(() => request("PUT", `${PATH}?replaces=${agreed()?.revision ?? ""}`, pad))
    .then(agree);
  sending = sent.catch(() => {});
  return sent;
}

/** Sends the pad without waiting for it, and again later if it does not get through. @param {Pad} pad */
export async function backUp(pad) {
  unsent = pad;
  try {
    await send(pad);
  } catch (refusal) {
    const { status, message } = /** @type {import("../common/api.js").Refusal} */ (refusal);
    if (status === 0 || status === 429 || status >= 500) {
      setTimeout(() => unsent === pad && backUp(pad), RETRY_MS);
      return;
    }
    toast(message);
  }
  if (unsent === pad) unsent = null;
}

addEventListener("online", () => unsent && backUp(unsent));

/** Another tab has a newer pad, and sends it itself. */
export function dropUnsent() {
  unsent = null;
}

/** Null if it cannot be had, or if this browser sent a pad meanwhile. @returns {Promise<Copy | null>} */
export async function serversCopy() {
  const before = sending;
  await before;
  const copy = navigator.onLine ? await get(PATH).catch(() => null) : null;
  return sending === before ? copy : null;
}

/** @param {Pad} pad */
export function showLink(pad) {
  const panel = el("div", { class: "pad-link" });
  /** @param {Promise<Link>} asked */
  const fill = (asked) =>
    asked.then(
      (link) => panel.replaceChildren(...ways(link, renew)),
      (refusal) => panel.replaceChildren(el("p", { class: "trouble", role: "alert" }, refusal.message)),
    );
  const renew = async () => {
    await fill(request("DELETE", PATH).then(() => send(pad)));
    panel.querySelector("input")?.focus();
  };
  fill(send(pad));
  const about = gettext("Anyone with this link sees the scores as you write them. Only you can change them.");
  openDialog(gettext("Let others follow"), el("p", {}, about), panel);
}

/** @param {Link} link @param {() => unknown} renew */
function ways(link, renew) {
  const picture = { src: url(`/api/scorepads/${link.id}/qr.svg`), width: 168, height: 168 };
  return [
    ...(link.local_only ? [localOnlyWarning("note")] : []),
    el("img", { ...picture, alt: gettext("QR code of the link") }),
    linkField(gettext("Link to this pad"), link.url),
    button(gettext("Replace the link"), renew, "quiet"),
  ];
}
