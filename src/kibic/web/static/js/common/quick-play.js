// Asking the server for a table with other people.

import { showRefusal } from "./dialogs.js";
import { goToTable } from "./go-to-table.js";
import { presetOf } from "./house-rules.js";
import { settings } from "./settings.js";

/** @import {Rules} from "./house-rules.js" */

/**
 * Goes to the table that the server finds. Strangers play by a preset, so other rules mean the usual ones.
 * @param {string} game @param {Rules} rules
 * @param {boolean} [unstarted] Whether to pass over the tables that are already playing.
 */
export function playPeople(game, rules, unstarted = false) {
  const wish = { game, name: settings.name, preset: presetOf(game, rules)?.name, unstarted };
  return goToTable("/api/quick-play", wish).catch(showRefusal);
}
