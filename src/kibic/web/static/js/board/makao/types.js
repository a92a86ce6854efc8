// The board as Makaó's screen sees it. Types only.

/** @import {BoardOf, Wire} from "../types.js" */

/** @typedef {BoardOf<Wire["MakaoTable"]>} Board */
/** @typedef {Wire["MakaoView"]} View */
/** @typedef {NonNullable<Wire["MakaoTable"]["events"]>[number]} GameEvent */
/** @typedef {Wire["MakaoMove"]} Move */
/** @typedef {Wire["MakaoFacts"]} Facts */

export {};
