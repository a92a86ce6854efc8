// Asking the server for a table with other people.

import { post, url } from "./api.js";
import { toast } from "./dom.js";
import { presetOf } from "./house-rules.js";
import { settings } from "./settings.js";

/** @import {Rules} from "./house-rules.js" */

/**
 * Goes to the table that the server finds. Strangers play by a preset, so other rules mean the usual ones.
 * @param {string} game @param {Rules} rules
 * @param {boolean} [unstarted] Whether to pass over the tables that are already playing.
 */
export async function playPeople(game, rules, unstarted = false) {
  try {
    const wish = { game, name: settings.name, preset: presetOf(game, rules)?.name, unstarted };
    location.assign(url(`/t/${(await post("/api/quick-play", wish)).id}`));
  } catch (refusal) {
    toast(/** @type {Error} */ (refusal).message);
  }
}
