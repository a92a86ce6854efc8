// Fortuna's events, acted out on the felt.

import { pause } from "../../common/pause.js";
import { deal, draw, fromSeat, reshuffle, toPile, toSeat } from "../animations.js";
import { fly, spotOf } from "../flight.js";
import { sound } from "../sounds.js";
import { showScoreSheet } from "./score-sheet.js";

/** @import {Wire} from "../types.js" */
/** @import {Board, GameEvent} from "./types.js" */

export class Events {
  /** A take, whose pile is picked up only once its meld is down. @type {Wire["TakeEvent"] | null} */
  #take = null;

  /** @param {Board} board @param {import("./spread.js").Spread} spread */
  constructor(board, spread) {
    this.board = board;
    this.spread = spread;
  }

  /** @param {GameEvent} event */
  async perform(event) {
    const { board } = this;
    const { view } = board;
    switch (event.kind) {
      case "deal":
        Object.assign(view, { deal: event.deal, melds: view.melds.map(() => []) });
        return deal(board, event);
      case "reshuffle":
        return reshuffle(board, event);
      case "draw":
        return draw(board, event);
      case "take":
        this.#take = event;
        return;
      case "meld":
        return this.#lay(event, [...event.meld.cards.keys()]);
      case "add":
        return this.#lay(event, [event.end === "low" ? 0 : event.meld.cards.lastIndexOf(event.card)]);
      case "discard":
        if (event.seat === view.seat) board.hand.forgetNew();
        return toPile(board, event.card, fromSeat(board, event.seat, [event.card])[0]);
      case "score":
        view.to_move = null;
        board.render();
        await pause(board.flightMs * 2);
        if (board.act) await showScoreSheet(board, event);
        view.totals = event.sheet.map((row) => row.total);
    }
  }

  /** @param {Wire["MeldEvent" | "AddEvent"]} event @param {number[]} places Those of the meld's cards that are new. */
  async #lay({ seat, index, meld }, places) {
    const { board } = this;
    const { view } = board;
    const take = this.#take;
    this.#take = null;
    const taken = take && places.find((place) => meld.cards[place] === take.card);
    const held = places.filter((place) => place !== taken);
    const spots = fromSeat(
      board,
      seat,
      held.map((place) => meld.cards[place]),
    );
    if (take) Object.assign(view, { top: null, pile_size: take.count });
    view.melds[seat][index] = meld;
    board.render();
    const element = this.spread.meldElement(seat, index);
    reveal(element);
    const flights = places.map((place) => ({
      code: meld.cards[place],
      from: spots[held.indexOf(place)] ?? board.piles.pileSpot,
      to: spotOf(element.children[place]),
      lands: element.children[place],
    }));
    await fly(flights, board.flightMs * 1.2);
    sound("lay");
    if (!take) return;
    view.pile_size = 0;
    await toSeat(board, take, board.piles.pileSpot);
  }
}

/** Scrolls a full felt to a meld, and never the page around it. @param {HTMLElement} meld */
function reveal(meld) {
  const box = meld.closest(".others, .own-area");
  if (!box) return;
  const inner = meld.getBoundingClientRect();
  const outer = box.getBoundingClientRect();
  box.scrollTop += Math.max(0, inner.bottom + 8 - outer.bottom) + Math.min(0, inner.top - 28 - outer.top);
}
