// The people whose chat this browser does not show. They are not told.

import { recall, remember } from "../common/memory.js";

const MOST_KEPT = 100;

const stored = recall("muted");
/** @type {Set<string>} */
const muted = new Set(Array.isArray(stored) ? stored : []);
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {string} member */
export const isMuted = (member) => muted.has(member);

/** @param {string} member */
export function toggleMuted(member) {
  if (!muted.delete(member)) muted.add(member);
  remember("muted", [...muted].slice(-MOST_KEPT));
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onMutedChange(listener) {
  listeners.add(listener);
}
