// What the server says of a live table, beyond what the board needs. Types only.

/** @import {AnyTable, GameEvent, View, Wire} from "../board/types.js" */

/** @typedef {AnyTable & {events: GameEvent[]}} LiveTable As the socket sends it. */
/** @typedef {LiveTable & {view: View}} DealtTable */
/** @typedef {Wire["ChatLine"]} ChatLine */

export {};
