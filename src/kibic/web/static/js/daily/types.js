/** @import {Wire} from "../board/types.js" */

/** @typedef {Wire["Daily"]} Daily */
/** @typedef {Wire["DailyOutcome"]} Outcome */
/** @typedef {Wire["DailyParting"]} Parting */
/** @typedef {Wire["Result"]} Result */

export {};
