// What the player's taps on Fortuna's buttons, melds and pile come to: a move, a question or a reason.

import { el } from "../../common/dom.js";
import { gettext } from "../../common/i18n.js";
import { choose } from "../choice.js";
import { meldCards, meldKind, pointsText } from "./melds.js";

/** @import {Board, Offer} from "./types.js" */

export class Moves {
  /** How many cards each Add laid at once, by the melds that it left. @type {Map<string, number>} */
  #added = new Map();

  /** @param {Board} board @param {import("./screen.js").Screen} screen */
  constructor(board, screen) {
    this.board = board;
    this.screen = screen;
  }

  async take() {
    const { board, screen } = this;
    if (!board.mayMove()) return;
    if (board.view.has_drawn) return board.say(gettext("You have drawn already."));
    const move = board.hinted?.kind === "take" ? board.hinted : board.table.facts?.cheapest_take;
    if (!move) {
      return board.say(
        gettext("To take the pile, its top card must make a new meld with cards from your hand."),
      );
    }
    if (board.hand.selected.length) {
      const offers = await this.#offers();
      if (offers?.length) return this.#accept(offers);
      const refusal = gettext("The selected cards make no meld with the top card.");
      return offers && board.say(`${refusal} ${screen.selection.objection(null)}`);
    }
    // A take cannot be undone, so the first tap only shows one way to do it.
    screen.suggest(move);
    const next = board.hand.selected.length
      ? gettext("Tap the pile again to take it with the raised cards, or select others.")
      : gettext("Tap the lit meld to add the top card to it and take the pile.");
    board.say(next, "advice");
  }

  async meld() {
    const offers = this.#hasDrawn() && (await this.#offers());
    if (!offers) return;
    const melds = offers.filter((offer) => offer.index === null);
    if (melds.length) return this.#accept(melds);
    this.board.say(
      this.board.hand.selected.length
        ? this.screen.selection.objection(null)
        : gettext("Select three or more cards: a run in one suit, or one rank in different suits."),
    );
  }

  /** @param {number | null} index Null for whichever meld the cards can join. */
  async addTo(index) {
    const { board } = this;
    const { selection } = this.screen;
    const isTake = !board.view.has_drawn && selection.preview?.joins?.length;
    const offers = (isTake || this.#hasDrawn()) && (await this.#offers());
    if (!offers) return;
    const adds = offers.filter((offer) => offer.index !== null && (index ?? offer.index) === offer.index);
    if (adds.length) return this.#accept(adds);
    // A new meld that is put down among the player's melds is meant to lie beside them.
    if (index !== null && offers.some((offer) => offer.kind === "meld")) return this.meld();
    const isOnlyMeld = board.view.melds[board.view.seat ?? 0].length === 1;
    const meant = index ?? (isOnlyMeld ? 0 : null);
    const reason = meant === null ? "" : selection.objection(meant);
    board.say(reason || gettext("Select a card that fits one of your own melds."));
  }

  /** Cards put down beside the player's melds: a new meld if they are one, or else an add. */
  layDown() {
    const { preview } = this.screen.selection;
    return preview?.meld === undefined && preview?.add !== undefined ? this.addTo(null) : this.meld();
  }

  addToOpponent() {
    if (this.board.mayMove()) this.board.say(gettext("You can add cards only to your own melds."));
  }

  discard() {
    const { board } = this;
    if (!this.#hasDrawn()) return;
    const [card, ...more] = board.hand.selected;
    const move = board.legalMoves.find(({ kind, cards }) => kind === "discard" && cards[0] === card?.code);
    if (move && !more.length) board.send(move);
    else board.say(gettext("Select one card to discard."));
  }

  undo() {
    const { board } = this;
    const count = this.#added.get(this.#laid) ?? 1;
    if (board.canMove && board.table.can_undo) board.request((act) => act.undo(count));
    else board.say(gettext("A meld or an added card can be taken back until you discard."), "advice");
  }

  get #laid() {
    const { view, match } = this.board.table;
    return JSON.stringify([match, view.deal, view.stock_size, view.hand, view.melds]);
  }

  /** Whether the player may lay cards. If not, they learn why. */
  #hasDrawn() {
    const { board } = this;
    if (!board.mayMove()) return false;
    if (!board.view.has_drawn) board.say(gettext("First draw a card or take the pile."));
    return board.view.has_drawn;
  }

  /** The selection's offers; null if the player cannot move, or has moved on while they were fetched. */
  async #offers() {
    const { board, screen } = this;
    const { selection } = screen;
    if (!board.mayMove()) return null;
    try {
      const { offers } = await selection.ask();
      return selection === screen.selection && board.canMove ? offers : null;
    } catch (refusal) {
      board.say(/** @type {Error} */ (refusal).message);
      return null;
    }
  }

  /** Makes the offered move, asking first only if there is a real choice. @param {Offer[]} offers */
  async #accept(offers) {
    const { board, screen } = this;
    const { selection } = screen;
    const choices = offers.map((offer) => ({
      value: offer,
      label: [
        el("span", { class: "offer-cards" }, ...meldCards(offer.meld)),
        el(
          "span",
          { class: "offer-words" },
          `${meldKind(offer.meld)} `,
          el("b", {}, pointsText(offer.points)),
        ),
      ],
      marked: offer.moves[0] === board.hinted?.text,
    }));
    const offer = offers.length === 1 ? offers[0] : await choose("offers", gettext("Which way?"), choices);
    if (!offer || selection !== screen.selection) return;
    const held = board.table.view.hand.length;
    await board.send(...offer.moves_data);
    // An Add is a move for each card, and a lost connection may have stopped it part way.
    const laid = held - board.table.view.hand.length;
    if (laid > 0) this.#added.set(this.#laid, offer.kind === "add" ? laid : 1);
  }
}
