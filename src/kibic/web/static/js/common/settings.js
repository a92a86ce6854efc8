// The player's own settings, remembered by the browser and shared between its tabs. See also sync.js.

import { recall, remember } from "./memory.js";

export const DEFAULTS = {
  theme: "auto",
  fourColour: false,
  largeCards: false,
  sound: true,
  pace: "normal",
  callForMe: false,
  confirmCard: false,
  powerMarks: true,
  sort: "suit",
  name: "",
  level: "",
  muteChat: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
function stored() {
  const saved = recall("settings") ?? {};
  const fitting = Object.entries(DEFAULTS).filter(([key, usual]) => typeof saved[key] === typeof usual);
  return { ...DEFAULTS, ...Object.fromEntries(fitting.map(([key]) => [key, saved[key]])) };
}

/** @type {Readonly<Settings>} */
export const settings = stored();

/** @param {Partial<Settings>} changes */
function announce(changes) {
  Object.assign(settings, changes);
  dispatchEvent(new CustomEvent("kibic:settings", { detail: settings }));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  remember("settings", { ...settings, ...changes });
  announce(changes);
}

/** @param {(settings: Readonly<Settings>) => unknown} listener */
export function onSettingsChange(listener) {
  addEventListener("kibic:settings", () => listener(settings));
}

/** After something else has written the stored settings. */
export const reloadSettings = () => announce(stored());

addEventListener("storage", (event) => {
  if (event.key === "kibic.settings") reloadSettings();
});
