// What the selected cards can do. The table comes with a preview of it, so a tap is answered at once.

/** @import {Wire} from "../types.js" */
/** @import {Board, Move, Offer} from "./types.js" */

/** @typedef {{offers: Offer[], refused: Move[], objections: Wire["Objection"][]}} Answer */

/**
 * Looks cards up in what the server sent ahead; null if the list does not go that far.
 * @param {Wire["Selections"]} selections @param {string[]} codes @returns {Wire["Preview"] | null}
 */
export function lookUp({ listed, up_to, alike }, codes) {
  const names = codes.map((code) => alike[code] ?? code).sort();
  return codes.length > up_to ? null : (listed[names.join(" ")] ?? {});
}

/** @param {Offer[]} offers @returns {Wire["Preview"]} */
function previewOf(offers) {
  const joins = offers.flatMap(({ index }) => (index === null ? [] : [index]));
  /** @param {Offer[]} some */
  const most = (some) => (some.length ? Math.max(...some.map((offer) => offer.points)) : undefined);
  return {
    meld: most(offers.filter((offer) => offer.index === null)),
    add: most(offers.filter((offer) => offer.index !== null)),
    joins,
  };
}

/** One selection in one position. */
export class Selection {
  /** The moves and reasons in full, once the server has sent them. @type {Answer | null} */
  answer = null;
  /** @type {Promise<Answer> | null} */
  #asking = null;

  /** @param {Board} board @param {string[]} codes */
  constructor(board, codes) {
    this.board = board;
    this.codes = codes;
  }

  /** Null while it is not known. @returns {Wire["Preview"] | null} */
  get preview() {
    const { legalMoves, table } = this.board;
    if (!legalMoves.length || !table.facts) return {};
    return this.answer ? previewOf(this.answer.offers) : lookUp(table.facts.selections, this.codes);
  }

  get canBeLaid() {
    return (this.preview?.meld ?? this.preview?.add) !== undefined;
  }

  /** The server's reason against joining this meld, or with null against a new one. @param {number | null} index */
  objection(index) {
    return this.answer?.objections.find((one) => one.index === index)?.message ?? "";
  }

  /** Asks the server once, and again only if the question was lost. Throws a refusal. */
  async ask() {
    this.#asking ??= /** @type {Promise<Answer>} */ (this.board.act?.offers(this.codes));
    try {
      this.answer = await this.#asking;
      return this.answer;
    } catch (refusal) {
      this.#asking = null;
      throw refusal;
    }
  }
}
