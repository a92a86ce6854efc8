// The shapes that the archive's routes send (docs/coach.md). Types only.

/** @import {GameEvent, Seat, View} from "../board/types.js" */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string} game
 * @property {Record<string, number | boolean>} rules
 * @property {Seat[]} seats
 * @property {number | null} seat
 * @property {number[]} winners
 * @property {number} moves
 * @property {number[]} deals
 * @property {number} at
 * @property {boolean} uploaded
 */

/** @typedef {{move: string | null, events: GameEvent[], view: View, hands: string[][]}} Frame */

/**
 * @typedef {object} Mistake
 * @property {number} ply
 * @property {string[]} played
 * @property {string[]} better
 * @property {number} cost
 * @property {string} why
 * @property {string} price
 */

/**
 * @typedef {object} Review
 * @property {"none" | "running" | "done"} status
 * @property {number} progress
 * @property {[number, number[]][]} graph
 * @property {string[]} summary
 * @property {Mistake[]} mistakes
 */

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} game
 * @property {number} finished
 * @property {number} seat
 * @property {boolean} won
 * @property {boolean} practice
 * @property {Seat[]} seats
 */

/** @typedef {{id: string, game: string, players: number, uploaded: number}} Upload */
/** @typedef {{game: string, against: string, played: number, won: number}} Tally */
/** @typedef {{games: PastGame[], more: boolean, uploads: Upload[], statistics: Tally[]}} History */

export {};
