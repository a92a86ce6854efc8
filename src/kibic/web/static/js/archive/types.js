// Short names for what the archive's routes send. Types only.

/** @import {Wire} from "../board/types.js" */

/** @typedef {Wire["Match"]} Match */
/** @typedef {Wire["Frame"]} Frame */
/** @typedef {Wire["Mistake"]} Mistake */
/** @typedef {Wire["Review"]} Review */
/** @typedef {Wire["PastGame"]} PastGame */
/** @typedef {Wire["LeftGame"]} LeftGame */
/** @typedef {Wire["FormerPlayer"]} FormerPlayer */
/** @typedef {Wire["Upload"]} Upload */
/** @typedef {Wire["Tally"]} Tally */
/** @typedef {Wire["History"]} History */

export {};
