// The seed hashes that this browser saw while their matches ran, to hold the revealed seeds against.

import { recall, remember } from "./memory.js";

const KEPT = 200;

/** @returns {[string, string][]} */
function seen() {
  const stored = recall("seedHashes");
  return Array.isArray(stored) ? stored : [];
}

/** @param {string} match @returns {string | null} */
export function seenSeedHash(match) {
  return seen().find(([id]) => id === match)?.[1] ?? null;
}

/** Only the first counts: a later one is what there is to catch. @param {string} match @param {string} hash */
export function rememberSeedHash(match, hash) {
  if (!seenSeedHash(match)) remember("seedHashes", [...seen(), [match, hash]].slice(-KEPT));
}
