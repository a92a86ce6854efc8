// The board as Fortuna's screen sees it. Types only.

/** @import {BoardOf, Wire} from "../types.js" */

/** @typedef {BoardOf<Wire["FortunaTable"]>} Board */
/** @typedef {Wire["FortunaView"]} View */
/** @typedef {NonNullable<Wire["FortunaTable"]["events"]>[number]} GameEvent */
/** @typedef {Wire["FortunaMove"]} Move */
/** @typedef {Wire["Meld"]} Meld */
/** @typedef {Wire["FortunaOffer"]} Offer */

export {};
