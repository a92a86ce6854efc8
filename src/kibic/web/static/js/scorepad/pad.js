// The pad as the browser keeps it.

import { gettext } from "../common/i18n.js";
import { recall } from "../common/memory.js";

/** @import {Meld} from "../board/fortuna/types.js" */
/** @typedef {{points?: number, melds?: string[], hand?: string[]}} Entry A typed number, or else the cards. */
/** @typedef {{target: number, repeat_suits: boolean}} PadRules */
/** @typedef {{version: 1, names: string[], rules: PadRules, deals: (Entry | null)[][]}} Pad */
/** @typedef {{melds: Meld[], hand: string[], left?: number, points: number, total: number}} Scored */
/** @typedef {{points: number, total: number}} Cell */
/**
 * `counted` is the number of deals up to the one that decided the match. `totals` leaves out later ones.
 * @typedef {{deals: (Cell | null)[][], totals: number[], winners: number[], counted: number}} Score
 */

/** @returns {Pad | null} */
export function storedPad() {
  const pad = recall("scorepad");
  const isWhole = Array.isArray(pad?.names) && Array.isArray(pad.deals) && pad.rules?.target;
  return isWhole ? pad : null;
}

/**
 * A copy with one place filled in or cleared. A deal with nothing left in it goes.
 * @param {Pad} pad @param {number} deal @param {number} player @param {Entry | null} entry @returns {Pad}
 */
export function withEntry(pad, deal, player, entry) {
  const deals = pad.deals.map((entries) => [...entries]);
  deals[deal] ??= pad.names.map(() => null);
  deals[deal][player] = entry;
  return { ...pad, deals: deals.filter((entries) => entries.some(Boolean)) };
}

/** @param {Pad} pad @param {number} player */
export function nameOf(pad, player) {
  return pad.names[player] || gettext("Player {number}", { number: player + 1 });
}
