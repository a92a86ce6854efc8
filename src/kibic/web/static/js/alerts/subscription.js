// This device's subscription to turn alerts. Use it only where obstacles.js finds nothing in the way.

import { get, Refusal, request, url } from "../common/api.js";
import { gettext, language } from "../common/i18n.js";
import { obstacle, thisBrowser } from "./obstacles.js";

const PATH = "/api/me/alerts";
// A browser that cannot reach its push service may never answer.
const PATIENCE_MS = 20_000;

async function current() {
  const registration = await navigator.serviceWorker.getRegistration(url("/"));
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** Whether the browser and the server agree on a subscription. */
export async function areAlertsOn() {
  const subscription = await current();
  return subscription !== null && subscription.endpoint === (await get(PATH)).endpoint;
}

/** Call it straight from a tap, or Safari will not ask. Throws an error that says why not. */
export async function turnAlertsOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(obstacle(thisBrowser()) || gettext("Alerts stay off until you allow notifications."));
  }
  const { key } = await get(PATH);
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  const subscription = await Promise.race([subscribe(key), late]).catch(() => {
    throw new Error(gettext("The browser could not reach its notification service. Try again later."));
  });
  await request("PUT", PATH, subscription).catch(async (refusal) => {
    if (refusal instanceof Refusal && refusal.status === 422) await (await current())?.unsubscribe();
    throw refusal;
  });
}

/** @param {string} key in URL-safe base64 */
async function subscribe(key) {
  await navigator.serviceWorker.register(url(`/service-worker.js?lang=${language}`));
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be dead, or made for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export async function turnAlertsOff() {
  await request("DELETE", PATH);
  await (await current())?.unsubscribe();
}

/** Takes a table's alert off the screen, once the player is at that table. @param {string} id */
export async function clearAlert(id) {
  const registration = await navigator.serviceWorker.getRegistration(url("/"));
  for (const shown of (await registration?.getNotifications({ tag: `t/${id}` })) ?? []) shown.close();
}
