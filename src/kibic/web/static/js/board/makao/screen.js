import { suitIcon, suitName } from "../../common/cards.js";
import { el, toast } from "../../common/dom.js";
import { gettext } from "../../common/i18n.js";
import { choose } from "../choice.js";
import { pause } from "../flight.js";
import { actionButton } from "../frame.js";
import { deal, draw, fromSeat, reshuffle, toPile } from "../journeys.js";
import { narrate } from "../narration.js";
import { enable, paint } from "../paint.js";
import { sound } from "../sounds.js";
import { Call } from "./call.js";
import { promptFor } from "./prompt.js";
import { Ring } from "./ring.js";
import * as words from "./words.js";

/** @import {HandCard, Wire} from "../types.js" */
/** @import {Board, GameEvent, Move, View} from "./types.js" */

// As the picker shows them, with the colours alternating.
const SUIT_ORDER = [..."SHCD"];

export class Screen {
  logTurns = 60;
  words = words;
  /** A card that went to the pile at the tap, before the server had heard of it.
   * @type {{code: string, landed: Promise<void>} | null} */
  #laid = null;
  #passTimer = 0;
  /** Counts positions, so that a move held back for a question or the call is not sent into a later one. */
  #position = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.ring = new Ring(board);
    this.call = new Call(board);
    this.drawButton = actionButton("draw", "", () => board.piles.draw());
    this.passButton = actionButton("pass", gettext("Pass"), () => this.#pass());
    board.parts.moves.append(this.drawButton, this.passButton, this.call.button);
    this.keys = { d: () => board.piles.draw(), p: () => this.#pass(), m: () => this.call.press() };
  }

  prompt() {
    if (this.#laid) return gettext("Your card is on the pile.");
    const { table, view, legalMoves } = this.board;
    // While cards are in the air, the last table's facts are about a turn that has gone.
    const holds =
      legalMoves.length > 0 || (table.facts?.situation === "wait_to_win" && view.hand.length === 0);
    return table.facts && holds ? promptFor(table.facts, view.penalty) : "";
  }

  /** @param {View} view */
  hasBegun(view) {
    return view.has_drawn || view.pile_size !== 1;
  }

  /** @param {Move} move */
  heldCards(move) {
    return move.cards;
  }

  render() {
    const { board } = this;
    const { view, legalMoves, hand, piles, hinted, canMove } = board;
    hand.fitting =
      legalMoves.length && !this.#laid ? new Set(legalMoves.flatMap((move) => move.cards)) : null;
    piles.stock.classList.toggle("lit", canMove && board.allows("draw") && !board.allows("play"));
    const count = view.penalty;
    const label = count && canMove ? gettext("Draw {count}", { count }) : gettext("Draw");
    paint(this.drawButton, label, () => [label]);
    this.drawButton.hidden = board.allows("pass");
    this.passButton.hidden = !this.drawButton.hidden;
    enable(this.drawButton, canMove && board.allows("draw"));
    enable(this.passButton, canMove);
    this.drawButton.classList.toggle("hinted", hinted?.kind === "draw");
    this.passButton.classList.toggle("hinted", hinted?.kind === "pass");
    this.call.button.classList.toggle("hinted", Boolean(hinted?.call));
    hand.render();
    this.ring.render();
  }

  settle() {
    this.#position++;
    this.ring.silent = null;
    this.call.settle();
    this.#passSoon();
  }

  /** @param {HandCard} card */
  async tapCard({ code }) {
    const { board } = this;
    if (!board.mayMove()) return;
    const playsIt = (/** @type {Move} */ move) => move.cards.includes(code);
    const legal = board.legalMoves.filter(playsIt);
    // The server knows why a card does not fit, so it is asked.
    if (legal.length === 0) return board.send(...(board.table.facts?.refused.filter(playsIt) ?? []));
    const position = this.#position;
    const ways = await this.#askSuit(legal);
    if (ways.length === 0 || position !== this.#position) return;
    await board.request(async (act) => {
      const [from] = fromSeat(board, board.view.seat ?? 0, [code]);
      this.ring.silent = board.view.seat;
      this.#laid = { code, landed: toPile(board, code, from) };
      const isCalled = ways.some((way) => way.call) && (await this.call.comes());
      const move = ways.find((way) => way.call === isCalled) ?? ways[0];
      if (position === this.#position) await act.move(move.text);
    });
    await this.#takeBack();
  }

  tapPile() {
    if (this.board.mayMove()) this.board.say(this.prompt(), "advice");
  }

  /** @param {HandCard} card */
  drop(card) {
    this.tapCard(card);
  }

  /** @param {GameEvent} event */
  async perform(event) {
    const { board } = this;
    if (this.#laid && (event.kind !== "play" || event.card !== this.#laid.code)) await this.#takeBack();
    const { view } = board;
    if (event.kind === "deal") {
      Object.assign(view, { suit: null, penalty: 0, skips: [], finished: [] });
      await deal(board, event);
    } else if (event.kind === "reshuffle") {
      await reshuffle(board, event);
    } else if (event.kind === "draw") {
      if (event.reason === "penalty") view.penalty = 0;
      // Five cards out of nowhere need more than a line that the next move wipes away.
      if (event.reason === "forgot" && board.act && event.seat === view.seat) {
        toast(narrate(event, board.screen.words, view.seat, board.nameOf));
      }
      await draw(board, event);
    } else if (event.kind === "play") {
      await this.#play(event);
    } else if (event.kind === "skip") {
      board.render();
      await pause(board.flightMs * 1.5);
    }
  }

  /** @param {Wire["PlayEvent"]} event */
  async #play({ seat, card, suit, call }) {
    const { board } = this;
    const laid = this.#laid;
    this.#laid = null;
    if (seat === board.view.seat) board.hand.forgetNew();
    else if (call) sound("call");
    this.ring.silent = call ? null : seat;
    await (laid?.landed ?? toPile(board, card, fromSeat(board, seat, [card])[0]));
    board.view.suit = suit;
  }

  /** Returns a laid card to the hand, if its move came to nothing. */
  async #takeBack() {
    const laid = this.#laid;
    if (!laid) return;
    this.#laid = null;
    await laid.landed;
    this.ring.silent = null;
    this.board.view = structuredClone(this.board.table.view);
    this.board.render();
  }

  /** Narrows a card's moves to those of one suit, if it asks for any; to none if the player cancels.
   * @param {Move[]} ways */
  async #askSuit(ways) {
    const suits = SUIT_ORDER.filter((suit) => ways.some((way) => way.suit === suit));
    if (suits.length === 0) return ways;
    const choices = suits.map((suit) => ({
      value: suit,
      label: [el("span", { "aria-hidden": true }, suitIcon(suit)), suitName(suit)],
      marked: suit === this.board.hinted?.suit,
    }));
    const suit = await choose("suit-picker", gettext("Ask for a suit"), choices);
    return suit ? ways.filter((way) => way.suit === suit) : [];
  }

  #pass() {
    this.board.attempt("pass");
  }

  /** A pass that is the only choice comes after a varying pause, so that it tells the others nothing. */
  #passSoon() {
    clearTimeout(this.#passTimer);
    const { board } = this;
    const [move, ...others] = board.legalMoves;
    if (move?.kind !== "pass" || others.length) return;
    this.#passTimer = setTimeout(
      async () => {
        const position = this.#position;
        if (board.canMove) await board.send(move);
        if (position === this.#position) this.#passSoon();
      },
      (800 + Math.random() * 900) * board.tempo ** 2,
    );
  }
}
