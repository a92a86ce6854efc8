// The shapes that the server sends (docs/protocol.md) and that the board's parts share. Types only.

/**
 * @typedef {object} Meld
 * @property {"run" | "group"} kind
 * @property {string[]} cards
 * @property {(string | null)[]} stands_for
 * @property {number[]} values
 * @property {number} points
 */

/**
 * @typedef {object} CommonView
 * @property {number | null} seat
 * @property {number} players
 * @property {Record<string, number | boolean>} rules
 * @property {number | null} to_move
 * @property {boolean} is_over
 * @property {number[]} winners
 * @property {string[]} hand
 * @property {string[][]} [hands] Every hand, in a replay with the cards face up.
 * @property {number[]} hand_sizes
 * @property {string | null} top
 * @property {number} pile_size
 * @property {number} stock_size
 * @property {boolean} has_drawn
 */

/** @typedef {{suit: string | null, penalty: number, skips: number[], finished: number[]}} MakaoView */
/** @typedef {{melds: Meld[][], totals: number[], deal: number}} FortunaView */
/** @typedef {CommonView & MakaoView & FortunaView} View Each screen reads only its own game's fields. */

/** @typedef {{melds: Meld[], hand: string[], hand_values: number[], points: number, total: number}} SheetRow */

/**
 * @typedef {object} GameEvent Which fields are present depends on the kind.
 * @property {string} kind
 * @property {number} seat
 * @property {string} card
 * @property {string[] | null} cards
 * @property {number} count
 * @property {string} reason
 * @property {string | null} suit
 * @property {boolean} call
 * @property {number} place
 * @property {number} deal
 * @property {number} index
 * @property {"low" | "high" | null} end
 * @property {Meld} meld
 * @property {SheetRow[]} sheet
 * @property {number[]} winners
 */

/**
 * @typedef {object} Seat
 * @property {string} kind
 * @property {string | null} name
 * @property {number} [chair] Stays with its occupant when a rematch moves everyone round.
 * @property {string | null} [level]
 * @property {string | null} [member]
 * @property {boolean} [is_host]
 * @property {boolean} [online]
 * @property {boolean} [covered]
 * @property {number} [wins]
 */

/**
 * @typedef {object} Table As much of a table as the board needs.
 * @property {View} view
 * @property {Seat[]} [seats]
 * @property {string[]} [legal_moves]
 * @property {boolean} [can_undo]
 * @property {{pace?: string}} [options]
 * @property {string | null} [match]
 */

/** @typedef {{kind: string, moves: string[], index: number | null, meld: Meld, points: number}} Offer */

/**
 * @typedef {object} Act How choices leave the board. A rejection's message is shown to the player.
 * @property {(move: string) => unknown} move Settles once its outcome has been handed to `show`.
 * @property {() => unknown} undo
 * @property {(cards: string[]) => Promise<Offer[]>} offers
 */

/** @typedef {{code: string, isNew: boolean, selected: boolean, button: HTMLButtonElement}} HandCard */

/**
 * @typedef {object} Screen What a game adds to the board.
 * @property {() => void} render Draws the buttons, the hand and the felt.
 * @property {() => string} prompt The line that says what to do now, if there is more to say than whose turn it is.
 * @property {(event: GameEvent) => Promise<void>} perform Moves the cards for one event.
 * @property {() => void} settle Called when play has moved on and the cards have come to rest.
 * @property {(card: HandCard) => void} tapCard
 * @property {() => void} tapPile
 * @property {(card: HandCard, target: HTMLElement) => void} drop
 * @property {Record<string, () => void>} keys
 * @property {(score: GameEvent) => Promise<unknown>} [showScore] In a game that is scored by deals.
 * @property {number} logTurns How many turns the move log keeps.
 */

export {};
