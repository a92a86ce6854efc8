// What the board's parts share. Types only: the server's own are generated, by scripts/wire-types.

/** @import {components} from "wire" */
/** @typedef {components["schemas"]} Wire */

// These are of any game, so shared code sees only what all games have. A screen narrows them with `BoardOf`.
/** @typedef {Wire["Table"]} AnyTable */
/** @typedef {NonNullable<AnyTable["view"]> & OpenHands} View */
/** @typedef {NonNullable<AnyTable["events"]>[number]} GameEvent */
/** @typedef {AnyTable["legal_moves_data"][number]} Move */
/** @typedef {{hands?: string[][]}} OpenHands Every hand, in a replay with the cards face up. */
/** @typedef {Pick<Wire["Seat"], "name"> & Partial<Omit<Wire["Seat"], "kind">> & {kind: string}} Seat */

/**
 * @template {AnyTable} T
 * @typedef {{
 *   view: NonNullable<T["view"]> & OpenHands,
 *   table: {view: NonNullable<T["view"]>, facts?: T["facts"]},
 *   legalMoves: T["legal_moves_data"],
 *   hinted: T["legal_moves_data"][number] | null,
 * } & import("./board.js").Board} BoardOf
 */

/**
 * As much of a table as the board needs. A lesson and a replay have no more.
 * @typedef {{view: View, seats?: Seat[], options?: {pace?: string}} & Pick<AnyTable, "pack_size">
 *   & Partial<Pick<AnyTable, "legal_moves_data" | "facts" | "can_undo" | "match" | "recent">>} Table
 */

/**
 * @typedef {object} Act How choices leave the board. A rejection's message is shown to the player.
 * @property {(text: string) => unknown} move Settles once its outcome has been handed to `show`.
 * @property {(count: number) => unknown} undo Takes back this many moves.
 * @property {(cards: string[]) => Promise<Wire["Offers"]>} offers
 */

/**
 * @template [E=GameEvent], [M=Move]
 * @typedef {object} Words A game's sentences.
 * @property {(event: E, name: string) => string} othersEvent What another player did; empty if the usual words will do.
 * @property {(event: E) => string} ownEvent What the viewer did; likewise.
 * @property {(move: M) => string} advice A move as a hint gives it.
 * @property {(moves: M[]) => string} [plan] A turn of several moves, likewise.
 * @property {(move: M) => string} brief A move as a review lists it.
 * @property {Record<"stock" | "pile" | "bySuit" | "reshuffle", string>} [terms] Where its players have their own.
 */

/** @typedef {{code: string, isNew: boolean, selected: boolean, button: HTMLButtonElement}} HandCard */

/** @typedef {{deal: number, show: () => Promise<unknown>}} Score A deal's score sheet. */

/**
 * @typedef {object} Screen What a game adds to the board.
 * @property {() => void} render Draws the buttons, the hand and the felt.
 * @property {() => string} prompt The line that says what to do now, if there is more to say than whose turn it is.
 * @property {(event: GameEvent) => Promise<void>} perform Moves the cards for one event.
 * @property {() => void} settle Called when play has moved on and the cards have come to rest.
 * @property {(card: HandCard) => void} tapCard
 * @property {(move: Move) => void} [suggest] Selects a hinted move's cards in place of any others.
 * @property {() => void} [deselect]
 * @property {(events: GameEvent[]) => void} [recall] Takes note of what happened before this page saw the table.
 * @property {() => void} tapPile
 * @property {(card: HandCard, target: HTMLElement) => void} drop
 * @property {Record<string, () => void>} keys
 * @property {Words} words
 * @property {HTMLElement} [notes] A place on the felt, beside the piles, that the page may add to.
 * @property {(view: View) => boolean} hasBegun Whether anyone has moved in this match.
 * @property {(move: Move) => string[]} heldCards Those of a move's cards that come from the hand.
 * @property {(events: GameEvent[]) => Score | undefined} [scoreIn] In a game that is scored by deals.
 * @property {number} logTurns How many turns the move log keeps.
 */

export {};
