// The board as Makaó's screen sees it. Types only.

/** @import {BoardOf, Wire} from "../types.js" */

/** @typedef {BoardOf<Wire["MakaoTable"]> & {table: {revision?: number, rules_name?: string}}} Board */
/** @typedef {Wire["MakaoView"]} View */
/** @typedef {NonNullable<Wire["MakaoTable"]["events"]>[number]} GameEvent */
/** @typedef {Wire["MakaoMove"]} Move */
/** @typedef {Wire["MakaoFacts"]} Facts */
/** @typedef {View["rules"]} Rules */
/** @typedef {Wire["PowerEntry"]} Power */

export {};
