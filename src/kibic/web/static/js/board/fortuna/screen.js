import { el } from "../../common/dom.js";
import { gettext } from "../../common/i18n.js";
import { signed } from "../../common/numbers.js";
import { actionButton, toolButton } from "../frame.js";
import { enable, paint } from "../paint.js";
import { Events } from "./events.js";
import { Moves } from "./moves.js";
import { showScoreSheet } from "./score-sheet.js";
import { Selection } from "./selection.js";
import { Spread } from "./spread.js";
import * as words from "./words.js";

/** @import {HandCard} from "../types.js" */
/** @import {Board, GameEvent, Move, View} from "./types.js" */

export class Screen {
  words = words;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.selection = new Selection(board, []);
    const moves = new Moves(board, this);
    this.moves = moves;
    this.spread = new Spread(board, (index) => {
      if (index !== null) moves.addTo(index);
      else if (board.hand.selected.length) moves.addToOpponent();
    });
    this.notes = this.spread.notes;
    this.events = new Events(board, this.spread);
    this.buttons = {
      draw: actionButton("draw", gettext("Draw"), () => board.piles.draw()),
      take: actionButton("take", "", () => moves.take()),
      meld: actionButton("meld", "", () => moves.meld()),
      add: actionButton("add", "", () => moves.addTo(null)),
      discard: actionButton("discard", gettext("Discard"), () => moves.discard()),
    };
    this.undoButton = toolButton("undo", gettext("Undo"), () => moves.undo());
    board.hand.selects = true;
    board.hand.wildRank = "2";
    board.parts.moves.append(...Object.values(this.buttons));
    if (board.act) board.parts.tools.append(this.undoButton);
    this.keys = {
      d: () => board.piles.draw(),
      t: () => moves.take(),
      m: () => moves.meld(),
      a: () => moves.addTo(null),
      x: () => moves.discard(),
      u: () => moves.undo(),
      escape: () => this.deselect(),
    };
  }

  /** One round: any more would show what lies buried in the pile. */
  get logTurns() {
    return this.board.view.players;
  }

  get #canTake() {
    return this.board.allows("take");
  }

  /** @param {View} view */
  hasBegun(view) {
    return (
      view.has_drawn || view.pile_size !== 1 || view.deal > 1 || view.melds.some((melds) => melds.length > 0)
    );
  }

  /** @param {Move} move */
  heldCards({ kind, cards }) {
    const top = kind === "take" ? cards.indexOf(this.board.view.top ?? "") : -1;
    return cards.filter((_, place) => place !== top);
  }

  prompt() {
    const { view, legalMoves, hand } = this.board;
    if (legalMoves.length === 0) return "";
    const count = hand.selected.length;
    const hasOffer = this.selection.canBeLaid;
    if (!view.has_drawn) {
      if (hasOffer && count) return gettext("These cards meld with the top card: you can take the pile.");
      return this.#canTake
        ? gettext("Draw from the stock, or take the pile.")
        : gettext("Draw from the stock.");
    }
    if (count === 0) return gettext("Select cards to meld, or one to discard.");
    if (count === 1) {
      return hasOffer
        ? gettext("Add it to a lit meld, or discard it.")
        : gettext("Discard it, or select more for a meld.");
    }
    if (hasOffer) return gettext("These cards can be laid down.");
    if (count === 2) return gettext("A meld needs three cards or more.");
    if (!this.selection.preview) return "";
    return this.selection.objection(null) || gettext("These cards make no run or group.");
  }

  render() {
    const { view, canMove, isMyTurn, hand, piles, hinted, table } = this.board;
    const { draw, take, meld, add, discard } = this.buttons;
    const hasDrawn = isMyTurn && view.has_drawn;
    const canDiscard = canMove && hasDrawn && hand.selected.length === 1;
    draw.hidden = take.hidden = hasDrawn;
    meld.hidden = add.hidden = discard.hidden = !hasDrawn;
    const { preview } = this.selection;
    label(take, gettext("Take the pile"), preview?.meld ?? preview?.add);
    label(meld, gettext("Meld"), preview?.meld);
    label(add, gettext("Add"), preview?.add);
    enable(draw, canMove);
    enable(take, canMove && this.#canTake);
    // What is not known yet is not greyed: a press finds out.
    enable(meld, canMove && (!preview || preview.meld !== undefined));
    enable(add, canMove && (!preview || preview.add !== undefined));
    enable(discard, canDiscard);
    enable(this.undoButton, canMove && table.can_undo);
    // A ringed button must do what was advised, so it loses its ring when other cards are selected.
    const others = hand.selected.map((card) => card.code);
    for (const code of this.board.hintedCards) {
      if (others.includes(code)) others.splice(others.indexOf(code), 1);
    }
    for (const [verb, button] of Object.entries(this.buttons)) {
      button.classList.toggle("hinted", hinted?.kind === verb && others.length === 0);
    }
    piles.stock.classList.toggle("lit", canMove && this.board.allows("draw"));
    piles.pile.classList.toggle("hinted", hinted?.kind === "take");
    piles.pile.classList.toggle("lit", canMove && this.#canTake);
    hand.render();
    this.spread.render(new Set(preview?.joins));
  }

  /** @param {GameEvent} event */
  perform(event) {
    return this.events.perform(event);
  }

  /** @param {GameEvent[]} events */
  scoreIn(events) {
    const score = events.find((event) => event.kind === "score");
    return score && { deal: score.deal, show: () => showScoreSheet(this.board, score) };
  }

  settle() {
    this.#select(this.board.hand.selected);
  }

  /** Selects a move's cards in place of any others. @param {Move} move */
  suggest(move) {
    const free = [...this.board.hand.cards];
    const at = (/** @type {string} */ code) => free.findIndex((card) => card.code === code);
    this.#select(this.heldCards(move).flatMap((code) => (at(code) < 0 ? [] : free.splice(at(code), 1))));
  }

  deselect() {
    this.#select([]);
  }

  /** @param {HandCard} card */
  tapCard(card) {
    const others = this.board.hand.selected.filter((one) => one !== card);
    this.board.say("");
    this.#select(card.selected ? others : [...others, card]);
    if (this.selection.canBeLaid) this.board.log.announce(this.prompt());
  }

  tapPile() {
    if (this.board.view.has_drawn) this.moves.discard();
    else this.moves.take();
  }

  /** A selected card drags the others with it, except to the pile. @param {HandCard} card @param {HTMLElement} target */
  drop(card, target) {
    const { board, moves } = this;
    const { drop, index } = target.dataset;
    if (drop === "felt" || drop === "hand" || !board.mayMove()) return;
    if (drop === "opponent") return moves.addToOpponent();
    if (!board.view.has_drawn) {
      const isTake = drop === "pile" && card.selected && board.hand.selected.length > 1;
      return isTake ? moves.take() : board.say(gettext("First draw a card or take the pile."));
    }
    if (!card.selected || drop === "pile") this.#select([card]);
    if (drop === "pile") moves.discard();
    else if (drop === "meld") moves.addTo(Number(index));
    else moves.layDown();
  }

  /** @param {HandCard[]} cards */
  #select(cards) {
    const { board } = this;
    for (const card of board.hand.cards) card.selected = cards.includes(card);
    const codes = cards.map((card) => card.code);
    const selection = new Selection(board, codes);
    this.selection = selection;
    // The moves and reasons are fetched while the finger is on its way to a button, which asks again if need be.
    if (board.legalMoves.length && (selection.canBeLaid || !selection.preview || cards.length > 2)) {
      const show = () => selection === this.selection && board.render();
      selection.ask().then(show, show);
    }
    board.render();
  }
}

/** @param {HTMLElement} button @param {string} text @param {number | undefined} points */
function label(button, text, points) {
  paint(button, [points], () => (points === undefined ? [text] : [text, " ", el("b", {}, signed(points))]));
}
