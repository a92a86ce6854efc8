// What the server says of a live table (docs/protocol.md), beyond what the board needs. Types only.

/** @import {GameEvent, Seat, View} from "../board/types.js" */

/**
 * @typedef {object} LiveTable
 * @property {string} game
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} revision
 * @property {number} players
 * @property {Record<string, number | boolean>} rules
 * @property {{level: string, pace: string, clock: number | null, hints: boolean}} options
 * @property {number | null} seat
 * @property {string | null} member
 * @property {boolean} is_host
 * @property {Required<Seat>[]} seats
 * @property {{member: string, name: string, wants_seat: number | null}[]} onlookers
 * @property {number | null} to_move
 * @property {string[]} legal_moves
 * @property {View} view Null while waiting.
 * @property {boolean} can_undo
 * @property {boolean} can_hint
 * @property {number | null} seconds_left
 * @property {string | null} match
 * @property {string | null} seed_hash
 * @property {string | null} seed
 * @property {GameEvent[]} events
 * @property {ChatLine[]} [chat] This and the next two come only when the socket opens.
 * @property {GameEvent[]} [recent]
 * @property {GameEvent | null} [last_score]
 */

/** @typedef {{member: string, name: string, seat: number | null, text?: string, reaction?: string}} ChatLine */

export {};
