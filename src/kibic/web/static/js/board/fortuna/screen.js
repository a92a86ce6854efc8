import { el } from "../../common/dom.js";
import { gettext } from "../../common/i18n.js";
import { choose } from "../choice.js";
import { actionButton, toolButton } from "../frame.js";
import { enable } from "../paint.js";
import { signed } from "../phrases.js";
import { Journeys } from "./journeys.js";
import { meldCards, meldKind, pointsText } from "./melds.js";
import { showScoreSheet } from "./score-sheet.js";
import { Spread } from "./spread.js";
import * as words from "./words.js";

/** @import {HandCard} from "../types.js" */
/** @import {Board, GameEvent, Move, Offer, View} from "./types.js" */

export class Screen {
  words = words;
  /** What the server says the selected cards can do; null until it has answered. @type {Offer[] | null} */
  #offers = [];
  /** What a player may try with the one selected card, in vain. @type {Move[]} */
  #refused = [];
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();
  #question = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.spread = new Spread(board, (index) => this.#addTo(index));
    this.journeys = new Journeys(board, this.spread);
    this.buttons = {
      draw: actionButton("draw", gettext("Draw"), () => board.piles.draw()),
      take: actionButton("take", "", () => this.#take()),
      meld: actionButton("meld", "", () => this.#meld()),
      add: actionButton("add", "", () => this.#addTo(null)),
      discard: actionButton("discard", gettext("Discard"), () => this.#discard()),
    };
    this.undoButton = toolButton("undo", gettext("Undo"), () => this.#undo());
    board.hand.selects = true;
    board.hand.wildRank = "2";
    board.parts.moves.append(...Object.values(this.buttons));
    if (board.act) board.parts.tools.append(this.undoButton);
    this.keys = {
      d: () => board.piles.draw(),
      t: () => this.#take(),
      m: () => this.#meld(),
      a: () => this.#addTo(null),
      x: () => this.#discard(),
      u: () => this.#undo(),
      escape: () => this.#select([]),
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
    const hasOffer = Boolean(this.#offers?.length);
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
    return count === 2 || !this.#offers
      ? gettext("A meld needs three cards or more.")
      : gettext("These cards make no run or group.");
  }

  render() {
    const { view, canMove, isMyTurn, hand, piles, hinted, table } = this.board;
    const { draw, take, meld, add, discard } = this.buttons;
    const hasDrawn = isMyTurn && view.has_drawn;
    const canDiscard = canMove && hasDrawn && hand.selected.length === 1;
    draw.hidden = take.hidden = hasDrawn;
    meld.hidden = add.hidden = discard.hidden = !hasDrawn;
    label(take, gettext("Take the pile"), this.#offered("take"));
    label(meld, gettext("Meld"), this.#offered("meld"));
    label(add, gettext("Add"), this.#offered("add"));
    enable(draw, canMove);
    enable(take, canMove && this.#canTake);
    enable(meld, canMove && this.#offered("meld").length);
    enable(add, canMove && this.#offered("add").length);
    enable(discard, canDiscard);
    enable(this.undoButton, canMove && table.can_undo);
    for (const [verb, button] of Object.entries(this.buttons)) {
      button.classList.toggle("hinted", hinted?.kind === verb);
    }
    piles.stock.classList.toggle("lit", canMove && this.board.allows("draw"));
    piles.pile.classList.toggle("hinted", hinted?.kind === "take");
    piles.pile.classList.toggle("lit", canMove && this.#canTake);
    hand.render();
    this.spread.render(new Set(this.#offers?.map((offer) => offer.index)));
  }

  /** @param {GameEvent} event */
  perform(event) {
    this.#offers = [];
    return this.journeys.perform(event);
  }

  /** @param {GameEvent[]} events */
  scoreIn(events) {
    const score = events.find((event) => event.kind === "score");
    return score && { deal: score.deal, show: () => showScoreSheet(this.board, score) };
  }

  settle() {
    this.#select(this.board.hand.selected);
  }

  /** @param {HandCard} card */
  tapCard(card) {
    const others = this.board.hand.selected.filter((one) => one !== card);
    this.board.say("");
    this.#select(card.selected ? others : [...others, card]);
  }

  tapPile() {
    if (this.board.view.has_drawn) this.#discard();
    else this.#take();
  }

  /** A selected card drags the others with it, except to the pile. @param {HandCard} card @param {HTMLElement} target */
  drop(card, target) {
    const { drop, index } = target.dataset;
    if (drop === "felt") return;
    if (!card.selected || (drop === "pile" && this.board.view.has_drawn)) this.#select([card]);
    if (drop === "meld") this.#addTo(Number(index));
    else if (drop === "pile" || !this.board.view.has_drawn) this.tapPile();
    else this.#meld();
  }

  /** @param {HandCard[]} cards */
  #select(cards) {
    const { board } = this;
    const question = ++this.#question;
    for (const card of board.hand.cards) card.selected = cards.includes(card);
    this.#offers = [];
    this.#refused = [];
    // Where the pile may be taken to add, its top card alone has offers.
    const hasOffers =
      cards.length > 0 || board.legalMoves.some((move) => move.kind === "take" && move.index !== null);
    if (board.act && hasOffers && board.legalMoves.length) {
      this.#offers = null;
      this.#asking = board.act
        .offers(cards.map((card) => card.code))
        .catch((/** @type {Error} */ refusal) => {
          board.say(refusal.message);
          return null;
        })
        .then((answer) => {
          if (question !== this.#question) return;
          this.#offers = /** @type {Offer[] | undefined} */ (answer?.offers) ?? null;
          this.#refused = /** @type {Move[]} */ (answer?.refused ?? []);
          board.render();
          if (this.#offers?.length) board.log.announce(this.prompt());
        });
    }
    board.render();
  }

  /** @param {string} kind "take" covers taking to add. */
  #offered(kind) {
    return this.#offers?.filter((offer) => offer.kind.startsWith(kind)) ?? [];
  }

  /** Whether the player may move, once the offers for the selection are in. */
  async #isReady() {
    await this.#asking;
    if (!this.#offers) {
      // The question was lost with the connection.
      this.#select(this.board.hand.selected);
      await this.#asking;
    }
    return this.#offers !== null && this.board.mayMove();
  }

  async #take() {
    if (!(await this.#isReady())) return;
    const { board } = this;
    if (board.hand.selected.length && this.#offered("take").length)
      return this.#accept(this.#offered("take"));
    if (board.view.has_drawn) return board.say(gettext("You have drawn already."));
    const move = board.hinted?.kind === "take" ? board.hinted : board.table.facts?.cheapest_take;
    if (!move) {
      return board.say(
        gettext("To take the pile, its top card must make a new meld with cards from your hand."),
      );
    }
    // A take cannot be undone, so the first tap only shows one way to do it.
    const codes = this.heldCards(move);
    if (codes.length === 0) {
      this.#select([]);
      return board.say(gettext("Tap the lit meld to add the top card to it and take the pile."), "advice");
    }
    const free = [...board.hand.cards];
    const at = (/** @type {string} */ code) => free.findIndex((card) => card.code === code);
    this.#select(codes.flatMap((code) => free.splice(at(code), 1)));
    board.say(gettext("Tap the pile again to take it with the raised cards, or select others."), "advice");
  }

  async #meld() {
    if (!(await this.#isReady())) return;
    if (this.#offered("meld").length) return this.#accept(this.#offered("meld"));
    this.#refuse(gettext("Select three or more cards: a run in one suit, or one rank in different suits."));
  }

  /** @param {number | null} index Null for whichever meld the cards can join. */
  async #addTo(index) {
    if (!(await this.#isReady())) return;
    const { board } = this;
    const adds = this.#offered(board.view.has_drawn ? "add" : "take_add");
    const offers = adds.filter((offer) => index === null || offer.index === index);
    if (offers.length) return this.#accept(offers);
    const [card, ...more] = board.hand.selected;
    if (!card || more.length || index === null) {
      return this.#refuse(gettext("Select a card that fits one of your own melds."));
    }
    // The server knows why this card does not fit this meld, so it is asked.
    board.send(...this.#refused.filter((move) => move.index === index));
  }

  async #discard() {
    const { board } = this;
    if (!board.mayMove()) return;
    const [card, ...more] = board.hand.selected;
    if (!card || more.length) return this.#refuse(gettext("Select one card to discard."));
    const discardsIt = (/** @type {Move} */ move) =>
      move.kind === "discard" && move.cards.includes(card.code);
    const legal = board.legalMoves.find(discardsIt);
    if (legal) return board.send(legal);
    if (await this.#isReady()) board.send(...this.#refused.filter(discardsIt));
  }

  #undo() {
    const { board } = this;
    if (board.canMove && board.table.can_undo) board.request((act) => act.undo());
    else board.say(gettext("A meld or an added card can be taken back until you discard."), "advice");
  }

  /** @param {string} reason Unless the player has yet to draw. */
  #refuse(reason) {
    this.board.say(this.board.view.has_drawn ? reason : gettext("First draw a card or take the pile."));
  }

  /** Makes the offered move, asking first only if there is a real choice. @param {Offer[]} offers */
  async #accept(offers) {
    const { board } = this;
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
    const question = this.#question;
    const offer = offers.length === 1 ? offers[0] : await choose("offers", gettext("Which way?"), choices);
    if (offer && question === this.#question) await board.send(...offer.moves_data);
  }
}

/** @param {HTMLElement} button @param {string} text @param {Offer[]} offers */
function label(button, text, offers) {
  const points = offers.length
    ? [" ", el("b", {}, signed(Math.max(...offers.map((offer) => offer.points))))]
    : [];
  if (points.length || button.textContent !== text) button.replaceChildren(text, ...points);
}
