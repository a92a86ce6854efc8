import { gettext } from "../../common/i18n.js";
import { settings } from "../../common/settings.js";
import { fromSeat, toPile } from "../animations.js";
import { Picker } from "./picker.js";
import { addable, afterTap } from "./selection.js";

/** @import {HandCard} from "../types.js" */
/** @import {Board, Move} from "./types.js" */

/** Takes the player's cards from a tap to the server: choosing them, the request, and the call. */
export class Playing {
  /** The raised cards, in the order that they will be played. @type {HandCard[]} */
  chosen = [];
  /** A card that went to the pile at the tap, before the server had heard of it.
   * @type {{code: string, landed: Promise<void>} | null} */
  laid = null;
  isUnderWay = false;
  /** Counts positions, so that a move held back for the call is not sent into a later one. */
  position = 0;

  /** @param {Board} board @param {import("./call.js").Call} call */
  constructor(board, call) {
    this.board = board;
    this.call = call;
    this.picker = new Picker(board);
  }

  /** The cards that may join those chosen. */
  get addable() {
    return addable(this.chosen, this.board.hand.cards, this.#together);
  }

  /** Whether raised cards wait for the player's word. */
  get isChoosing() {
    return this.chosen.length > 0 && !this.isUnderWay && !this.picker.isOpen;
  }

  get prompt() {
    if (this.laid || this.isUnderWay) return gettext("Your card is on the pile.");
    if (this.picker.isOpen) return gettext("Choose what to ask for.");
    if (!this.isChoosing) return "";
    if (this.addable.length) return gettext("Add another of this rank, or press Play.");
    return this.chosen.length > 1
      ? gettext("Press Play. The card that you chose last goes on top.")
      : gettext("Tap the card again to play it.");
  }

  settle() {
    this.position++;
    if (!this.isUnderWay) this.putBack();
    const held = this.call.heldMove;
    if (held) this.board.send(held);
  }

  putBack() {
    this.picker.cancel();
    this.#choose([]);
  }

  /** @param {HandCard} card @param {boolean} [isDropped] Dragged to the pile, which needs no second word. */
  tap(card, isDropped = false) {
    const { board } = this;
    if (this.isUnderWay || !board.mayMove()) return;
    if (this.picker.isOpen && this.chosen.includes(card)) return;
    if (this.picker.isOpen) this.putBack();
    const playsIt = (/** @type {Move} */ move) => move.cards.includes(card.code);
    const isChosen = this.chosen.includes(card);
    if (!isChosen && !this.addable.includes(card) && !board.legalMoves.some(playsIt)) {
      // The server knows why a card does not fit, so it is asked.
      return board.send(...(board.table.facts?.refused.filter(playsIt) ?? []));
    }
    if (isDropped && isChosen) return this.play();
    const table = { hand: board.hand.cards, together: this.#together, confirms: settings.confirmCard };
    const { chosen, plays } = afterTap(this.chosen, card, table);
    this.#choose(chosen);
    if (plays || isDropped) return this.play();
    board.say("");
    board.render();
    board.log.announce(this.prompt);
  }

  /** Plays the chosen cards. The request is asked first, so that cancelling it leaves them all in the hand. */
  async play() {
    const { board } = this;
    if (!this.isChoosing || !board.canMove) return;
    const cards = this.chosen;
    const ways = this.#waysOf(cards[0]).filter((way) => !way.more);
    let request = null;
    if (ways.some((way) => way.suit ?? way.rank)) {
      const asked = this.picker.ask(ways);
      board.say("");
      board.render();
      request = await asked;
      if (this.chosen !== cards) return;
      if (!request) this.#choose([]);
      if (!request) return board.render();
    }
    this.isUnderWay = true;
    for (const card of cards) {
      const more = card !== cards[cards.length - 1];
      const fits = (/** @type {Move} */ way) =>
        more ? way.more : !way.more && (way.suit ?? way.rank) === request;
      if (!(await this.#lay(card, this.#waysOf(card).filter(fits)))) break;
    }
    this.isUnderWay = false;
    this.#choose([]);
    board.render();
  }

  /** Returns a laid card to the hand, if its move came to nothing. */
  async takeBack() {
    const { laid, board } = this;
    if (!laid) return;
    this.laid = null;
    await laid.landed;
    board.view = structuredClone(board.table.view);
    board.render();
  }

  /** Says whether the card was played. @param {HandCard} card @param {Move[]} ways With and without the call. */
  async #lay({ code }, ways) {
    const { board, position } = this;
    const silent = ways.find((way) => !way.call);
    const called = ways.find((way) => way.call);
    if (!silent) return false;
    await board.request(async (act) => {
      const [from] = fromSeat(board, board.view.seat ?? 0, [code]);
      this.laid = { code, landed: toPile(board, code, from) };
      const send = (/** @type {Move} */ move) => position === this.position && act.move(move.text);
      await (called ? this.call.decide(silent, called, send) : send(silent));
    });
    await this.takeBack();
    return position !== this.position;
  }

  /** @param {HandCard} card */
  #waysOf({ code }) {
    return this.board.legalMoves.filter((move) => move.cards.includes(code));
  }

  get #together() {
    return this.board.table.facts?.together ?? [];
  }

  /** @param {HandCard[]} cards */
  #choose(cards) {
    this.chosen = cards;
    for (const card of this.board.hand.cards) {
      card.selected = cards.includes(card);
      card.button.dataset.order = card.selected && cards.length > 1 ? String(cards.indexOf(card) + 1) : "";
    }
  }
}
