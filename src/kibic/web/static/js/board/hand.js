import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { changeSettings, settings } from "../common/settings.js";
import { choose } from "./choice.js";
import { draggable } from "./drag.js";
import { spotOf } from "./flight.js";
import { actionButton, toolButton } from "./frame.js";
import { newHandCard, paintHandCard } from "./hand-card.js";
import { layOutHand } from "./hand-layout.js";
import { inOrder, keepOrder, keptOrder } from "./hand-order.js";

/** @import {HandCard} from "./types.js" */

/** The player's own cards: their order, their marks, and the taps, drags and keys on them. */
export class Hand {
  /** @type {HandCard[]} */
  cards = [];
  /** The cards that can be played, or null when none should stand out. @type {Set<string> | null} */
  fitting = null;
  /** Whether a tap selects a card rather than plays it. */
  selects = false;
  /** Cards of this rank are sorted apart, after the rest. */
  wildRank = "";
  /** Of two like cards, the one that the player touched is the one that leaves. @type {HandCard | null} */
  #touched = null;
  /** Where the last dragged card was let go. @type {import("./flight.js").Spot | null} */
  #droppedAt = null;
  /** The cards that have left, the latest last, and where each was. @type {{card: HandCard, place: number}[]} */
  #left = [];
  #space = { width: 0, height: 0, cardWidth: 0 };
  #rows = 1;
  #orderKept = "";
  #isOwnOrder = false;
  #arranging = false;
  /** @type {HandCard | null} */
  #picked = null;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.element = board.parts.hand;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.done = actionButton("done", gettext("Done"), () => this.#arrange(false));
    this.arrangingBar = el(
      "div",
      { class: "arranging-bar" },
      el("p", {}, gettext("Tap a card, then the place where it should go.")),
      this.done,
    );
    board.parts.actions.append(this.arrangingBar);
    if (board.act) board.parts.tools.append(toolButton("sort", gettext("Sort"), () => this.#askOrder()));
  }

  get selected() {
    return this.cards.filter((card) => card.selected);
  }

  /** Makes the hand these cards, leaving those that stay where they are. @param {string[]} codes */
  hold(codes) {
    const missing = [...codes];
    const isLeaving = (/** @type {HandCard} */ card) =>
      Number(card.selected) + Number(card === this.#touched);
    for (const card of [...this.cards].sort((one, other) => isLeaving(one) - isLeaving(other))) {
      const at = missing.indexOf(card.code);
      if (at >= 0) missing.splice(at, 1);
      else this.#remove(card);
    }
    if (this.cards.length === 0) missing.sort(inOrder("suit", this.wildRank));
    const added = missing.map((code) => this.#add(code));
    const compare = inOrder(settings.sort, this.wildRank);
    if (!this.#isOwnOrder) this.cards.sort((one, other) => compare(one.code, other.code));
    return added;
  }

  /** Puts those of these cards that have left the hand back where they were. @param {string[]} codes */
  takeBack(codes) {
    const count = (/** @type {string[]} */ all, /** @type {string} */ code) =>
      all.filter((one) => one === code).length;
    for (let last = this.#left.at(-1); last; last = this.#left.at(-1)) {
      const { card, place } = last;
      const held = this.cards.map((one) => one.code);
      if (count(held, card.code) >= count(codes, card.code)) return;
      this.#left.pop();
      card.selected = false;
      this.cards.splice(place, 0, card);
    }
  }

  /** Starts afresh, in the order that this match's hand was last given. @param {string | null | undefined} [match] */
  recallOrder(match) {
    const kept = keptOrder(match);
    this.hold([]);
    this.#left = [];
    this.#isOwnOrder = kept !== null;
    for (const code of kept ?? []) this.#add(code);
  }

  /** Where a card that is about to leave is now. @param {string} code */
  spotOf(code) {
    const alike = this.cards.filter((card) => card.code === code);
    const card = alike.find((one) => one === this.#touched) ?? alike.find((one) => one.selected) ?? alike[0];
    if (card === this.#touched && this.#droppedAt) return this.#droppedAt;
    return card ? spotOf(/** @type {Element} */ (card.button.firstElementChild)) : spotOf(this.element, 60);
  }

  forgetNew() {
    for (const card of this.cards) card.isNew = false;
  }

  focus() {
    const target = this.cards.find((card) => card.button.tabIndex === 0)?.button ?? this.board.piles.stock;
    target.focus({ preventScroll: true });
  }

  render() {
    const hinted = this.board.view.to_move === this.board.view.seat ? this.board.hintedCards : [];
    const focused = this.cards.find((card) => card.button === document.activeElement);
    const stop = focused ?? this.cards.find((card) => this.fitting?.has(card.code)) ?? this.cards[0];
    const places = this.#layOut();
    this.cards.forEach((card, order) => {
      const { button } = card;
      if (this.element.children[order] !== button)
        this.element.insertBefore(button, this.element.children[order]);
      const at = hinted.indexOf(card.code);
      if (at >= 0) hinted.splice(at, 1);
      const isRaised = this.#arranging ? card === this.#picked : card.selected;
      paintHandCard(card, places[order], {
        fits: this.#arranging ? undefined : this.fitting?.has(card.code),
        isRaised: this.selects || this.#arranging ? isRaised : undefined,
        isNew: card.isNew,
        isHinted: at >= 0,
      });
      if ((button.tabIndex === 0) !== (card === stop)) button.tabIndex = card === stop ? 0 : -1;
    });
    if (focused && focused.button !== document.activeElement) focused.button.focus({ preventScroll: true });
    const ownOrder = this.#isOwnOrder ? this.cards.map((card) => card.code) : null;
    if (String(ownOrder) !== this.#orderKept) keepOrder(this.board.table.match, ownOrder);
    this.#orderKept = String(ownOrder);
  }

  /** Reads the space for the hand. It is read only when it may have changed, since reading costs a layout. */
  measure() {
    const wished = getComputedStyle(this.element, "::before");
    const [height, cardWidth] = [wished.maxHeight, wished.width].map(Number.parseFloat);
    this.#space = { width: this.element.clientWidth, height, cardWidth };
  }

  #layOut() {
    if (!this.#space.width) this.measure();
    const { cardWidth, rows, height, shown, places } = layOutHand(this.cards.length, this.#space, this.#rows);
    this.#rows = rows;
    this.element.style.height = `${shown}px`;
    this.element.classList.toggle("scrolls", shown < height);
    this.element.style.setProperty("--held-width", `${cardWidth}px`);
    return places;
  }

  /** @param {string} code */
  #add(code) {
    const card = newHandCard(code);
    const { button } = card;
    this.cards.push(card);
    if (!this.board.act) return card;
    draggable(button, code, (target, spot) => {
      const other = this.cards.find((one) => one.button === target);
      this.#touched = card;
      this.#droppedAt = spot;
      // A drag that ends on its own card was a shaky tap.
      if (other === card) this.#tap(card);
      else if (other) this.#move(card, this.cards.indexOf(other));
      else if (target) this.board.screen.drop(card, target);
    });
    button.addEventListener("click", () => this.#tap(card));
    return card;
  }

  /** @param {HandCard} card */
  #remove(card) {
    this.#left.push({ card, place: this.cards.indexOf(card) });
    this.cards.splice(this.cards.indexOf(card), 1);
    const hadFocus = card.button === document.activeElement;
    const neighbour = card.button.nextElementSibling ?? card.button.previousElementSibling;
    if (hadFocus)
      /** @type {HTMLElement} */ (neighbour ?? this.board.piles.stock).focus({ preventScroll: true });
    if (card === this.#picked) this.#picked = null;
    card.button.remove();
  }

  /** @param {HandCard} card */
  #tap(card) {
    this.#touched = card;
    this.#droppedAt = null;
    if (!this.#arranging) return this.board.screen.tapCard(card);
    const picked = this.#picked;
    this.#picked = picked ? null : card;
    if (picked) this.#move(picked, this.cards.indexOf(card));
    else this.render();
  }

  /** @param {HandCard} card @param {number} place */
  #move(card, place) {
    this.#isOwnOrder = true;
    this.#droppedAt = null;
    this.cards.splice(this.cards.indexOf(card), 1);
    this.cards.splice(place, 0, card);
    this.render();
  }

  /** @param {boolean} on */
  #arrange(on) {
    this.#arranging = on;
    this.board.say("");
    this.#picked = null;
    this.board.parts.root.classList.toggle("arranging", on);
    this.render();
    this.focus();
  }

  async #askOrder() {
    const current = this.#isOwnOrder ? "manual" : settings.sort;
    const bySuit = this.board.screen.words.terms?.bySuit ?? gettext("By suit");
    const orders = { suit: bySuit, rank: gettext("By rank"), manual: gettext("Arrange by hand") };
    const choices = Object.entries(orders).map(([value, label]) => ({
      value,
      label: [label],
      marked: value === current,
    }));
    const order = await choose("order", gettext("Sort your hand"), choices);
    if (!order) return;
    this.#isOwnOrder = order === "manual";
    if (order !== "manual") changeSettings({ sort: order });
    this.#arrange(order === "manual");
    this.board.render();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const at = this.cards.findIndex((card) => card.button === event.target);
    const count = this.cards.length;
    const wanted = { ArrowLeft: at + count - 1, ArrowRight: at + 1, Home: 0, End: count - 1 }[event.key];
    if (wanted === undefined || event.altKey || !this.board.act) return;
    event.preventDefault();
    if (event.shiftKey) return this.#move(this.cards[at], wanted % count);
    this.cards[at].button.tabIndex = -1;
    this.cards[wanted % count].button.tabIndex = 0;
    this.focus();
  }
}
