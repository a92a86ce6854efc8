// Keeps this browser's settings and rule sets the same as those on its player's other devices.

import { request } from "./api.js";
import { forgetEverything, recall, remember } from "./memory.js";
import { difference, isShared, readPreferences, writePreferences } from "./preferences.js";
import { changeSettings, reloadSettings } from "./settings.js";

/** @typedef {import("../board/types.js").Wire["Preferences"]} Shared */

const PATH = "/api/me/preferences";
const PAUSE_MS = 400;

/** @type {Promise<unknown>} */
let latest = Promise.resolve();
let isStopped = false;

/** Sends what changed here since the last time, and takes in what changed elsewhere. */
async function exchange() {
  /** @type {Shared | null} */
  const before = recall("shared");
  const own = readPreferences();
  const changes = before?.player ? difference(before.preferences, own) : {};
  /** @type {Shared} */
  let shared = await (Object.keys(changes).length
    ? request("PATCH", PATH, { changes })
    : request("GET", PATH));
  if (shared.dropped && before) return startAfresh();
  if (!shared.player) return;
  // A player who is new to this browser keeps what they have, and gets what they lack.
  if (shared.player !== before?.player && Object.keys(own).length)
    shared = await request("PATCH", PATH, { offers: own });
  if (isStopped) return;
  const news = difference(own, shared.preferences);
  for (const name of Object.keys(difference(own, readPreferences()))) delete news[name];
  writePreferences(news);
  if (Object.keys(news).length) reloadSettings();
  const hasName = shared.name || shared.player === before?.player;
  if (hasName && shared.name !== before?.name) changeSettings({ name: shared.name });
  // As this browser reads them, so that what it does not understand is not taken for deleted.
  const understood = Object.keys(shared.preferences).filter(
    (name) => name in own || name in readPreferences(),
  );
  const preferences = Object.fromEntries(understood.map((name) => [name, shared.preferences[name]]));
  remember("shared", { ...shared, preferences });
  if (Object.keys(news).length) dispatchEvent(new Event("kibic:synced"));
}

/** A dropped device may be in other hands, so it must not keep the player's name or score pad. */
function startAfresh() {
  stopSyncing();
  forgetEverything();
  location.reload();
}

/** What does not get through now is sent the next time. */
export function sync() {
  latest = latest.then(() => (navigator.onLine && !isStopped ? exchange() : undefined)).catch(() => {});
  return latest;
}

/** For a page that is about to erase the browser's storage. */
export function stopSyncing() {
  isStopped = true;
}

/** Now, after each change, and on coming back to the page. */
export function keepInSync() {
  let timer = 0;
  addEventListener("kibic:remembered", (event) => {
    const before = recall("shared")?.preferences ?? {};
    if (!isShared(/** @type {CustomEvent} */ (event).detail)) return;
    clearTimeout(timer);
    if (Object.keys(difference(before, readPreferences())).length) timer = setTimeout(sync, PAUSE_MS);
  });
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  sync();
}
