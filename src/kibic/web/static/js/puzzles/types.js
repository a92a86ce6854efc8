// What the puzzle screen's parts share. Types only.

/** @import {Wire} from "../board/types.js" */

/** @typedef {Wire["Stage"] & Partial<Pick<Wire["PuzzleStage"], "grade">>} Stage */
/** @typedef {Wire["Step"]} Step */

/** @typedef {{task: string, moves: string[], gaveUp: boolean}} Try All that a reload needs. */

/**
 * @typedef {object} Series Where the tasks come from. Each is known by a short text.
 * @property {() => Promise<string>} first
 * @property {(task: string, isSkipped: boolean) => Promise<string | null>} after Null if the page is being left.
 * @property {(task: string) => string} route Where its moves are sent.
 * @property {(task: string) => string} address Where the page is while it shows that task.
 * @property {(task: string, stage: Stage) => (Node | string)[]} mark What stands beside the title.
 * @property {(task: string) => string} nextLabel
 * @property {() => Promise<string>} [progress] How the player has done, to be told with a verdict.
 */

export {};
