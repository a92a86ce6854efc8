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

/** @import {GameEvent, HandCard} from "../types.js" */

export class Screen {
  logTurns = 60;
  /** A card that went to the pile at the tap, before the server had heard of it.
   * @type {{code: string, landed: Promise<void>} | null} */
  #laid = null;
  #passTimer = 0;
  /** Counts positions, so that a move held back for a question or the call is not sent into a later one. */
  #position = 0;

  /** @param {import("../board.js").Board} board */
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
    return this.#laid
      ? gettext("Your card is on the pile.")
      : promptFor(this.board.view, this.board.legalMoves);
  }

  render() {
    const { view, legalMoves, hand, hinted, canMove } = this.board;
    const fitting = legalMoves.filter((move) => move.startsWith("play")).map((move) => move.split(" ")[1]);
    hand.fitting = legalMoves.length && !this.#laid ? new Set(fitting) : null;
    const count = view.penalty;
    const label = count && canMove ? gettext("Draw {count}", { count }) : gettext("Draw");
    paint(this.drawButton, label, () => [label]);
    this.drawButton.hidden = legalMoves.includes("pass");
    this.passButton.hidden = !this.drawButton.hidden;
    enable(this.drawButton, canMove && legalMoves.includes("draw"));
    enable(this.passButton, canMove);
    this.drawButton.classList.toggle("hinted", hinted === "draw");
    this.passButton.classList.toggle("hinted", hinted === "pass");
    this.call.button.classList.toggle("hinted", Boolean(hinted?.endsWith("makao")));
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
    const ways = board.legalMoves.filter((move) => move.startsWith(`play ${code}`));
    const isAce = code[0] === "A";
    // The server knows why a card does not fit, so it is asked.
    if (ways.length === 0) return board.send(isAce ? `play ${code} ${code[1]}` : `play ${code}`);
    const position = this.#position;
    const suit = isAce ? await this.#askSuit() : "";
    if (suit === null || position !== this.#position) return;
    const move = `play ${code} ${suit}`.trim();
    await board.request(async (act) => {
      const [from] = fromSeat(board, board.view.seat ?? 0, [code]);
      this.ring.silent = board.view.seat;
      this.#laid = { code, landed: toPile(board, code, from) };
      const isCalled = ways.includes(`${move} makao`) && (await this.call.comes());
      if (position === this.#position) await act.move(isCalled ? `${move} makao` : move);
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
        toast(narrate(event, view.seat, board.nameOf));
      }
      await draw(board, event);
    } else if (event.kind === "play") {
      await this.#play(event);
    } else if (event.kind === "skip") {
      board.render();
      await pause(board.flightMs * 1.5);
    }
  }

  /** @param {GameEvent} event */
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

  #askSuit() {
    const hinted = this.board.hinted?.split(" ")[2];
    const choices = [..."SHCD"].map((suit) => ({
      value: suit,
      label: [el("span", { "aria-hidden": true }, suitIcon(suit)), suitName(suit)],
      marked: suit === hinted,
    }));
    return choose("suit-picker", gettext("Ask for a suit"), choices);
  }

  #pass() {
    if (this.board.mayMove()) this.board.send("pass");
  }

  /** A pass that is the only choice comes after a varying pause, so that it tells the others nothing. */
  #passSoon() {
    clearTimeout(this.#passTimer);
    const { board } = this;
    if (board.legalMoves.join() !== "pass") return;
    this.#passTimer = setTimeout(
      async () => {
        const position = this.#position;
        if (board.canMove) await board.send("pass");
        if (position === this.#position) this.#passSoon();
      },
      (800 + Math.random() * 900) * board.tempo ** 2,
    );
  }
}
