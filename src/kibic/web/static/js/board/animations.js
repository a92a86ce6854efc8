// The ways that cards travel in both games. Each keeps the board's view in step with what has landed.

import { fly, spotOf } from "./flight.js";
import { sound } from "./sounds.js";

/** @import {Board} from "./board.js" */
/** @import {Spot} from "./flight.js" */
/** @import {Wire} from "./types.js" */

// More backs than this in the air at once show nothing more.
const MOST_BACKS = 8;

/** @param {Board} board @param {Wire["DealEvent"]} event */
export async function deal(board, event) {
  const { view, piles } = board;
  Object.assign(view, {
    hand: [],
    top: null,
    pile_size: 0,
    stock_size: board.table.pack_size,
    is_over: false,
    has_drawn: false,
  });
  view.hand_sizes.fill(0);
  board.hand.recallOrder();
  board.render();
  sound("shuffle");
  view.hand = [...(event.cards ?? [])];
  const dealt = board.hand.hold(view.hand);
  board.hand.render();
  const from = piles.stockSpot;
  const spots = view.hand_sizes.map((_, seat) => board.spotOf(seat));
  const rounds = Math.ceil(24 / view.players);
  const flights = [];
  for (let round = 0; round < event.count; round++) {
    if (dealt[round]) flights.push({ ...toHand(dealt[round]), from });
    if (round >= rounds) continue;
    flights.push(...spots.flatMap((to, seat) => (seat === view.seat ? [] : [{ code: null, from, to }])));
  }
  await fly(flights, board.flightMs, board.flightMs * 3);
  view.hand_sizes.fill(event.count);
  view.stock_size -= event.count * view.players + 1;
  board.render();
  await toPile(board, event.card, from);
}

/** @param {Board} board @param {Wire["ReshuffleEvent"]} event */
export async function reshuffle(board, event) {
  const { view, piles } = board;
  view.pile_size = Math.min(1, view.pile_size);
  board.render();
  sound("shuffle");
  const back = { code: null, from: piles.pileSpot, to: piles.stockSpot };
  await fly(Array(Math.min(event.count, MOST_BACKS)).fill(back), board.flightMs, board.flightMs * 1.5);
  view.stock_size += event.count;
  board.render();
}

/** @param {Board} board @param {Wire["DrawEvent"]} event */
export function draw(board, event) {
  board.view.stock_size = Math.max(0, board.view.stock_size - event.count);
  return toSeat(board, event, board.piles.stockSpot);
}

/** The event's cards go to its seat: face up and marked as new if they are the viewer's.
 * @param {Board} board @param {Pick<Wire["DrawEvent"], "seat" | "count" | "cards">} event @param {Spot} from */
export async function toSeat(board, { seat, count, cards }, from) {
  const { view } = board;
  if (count > 0) sound("draw");
  if (seat === view.seat && cards) {
    view.hand.push(...cards);
    const arrivals = board.hand.hold(view.hand);
    for (const card of arrivals) card.isNew = true;
    board.render();
    await fly(
      arrivals.map((card) => ({ ...toHand(card), from })),
      board.flightMs,
    );
  } else {
    board.render();
    await fly(
      Array(Math.min(count, MOST_BACKS)).fill({ code: null, from, to: board.spotOf(seat) }),
      board.flightMs,
    );
  }
  view.hand_sizes[seat] += count;
  board.render();
}

/** Takes cards out of a seat's hand, and says where each was. @param {Board} board @param {number} seat @param {string[]} codes */
export function fromSeat(board, seat, codes) {
  const { view } = board;
  view.hand_sizes[seat] -= codes.length;
  if (seat !== view.seat) return codes.map(() => board.spotOf(seat));
  const spots = codes.map((code) => board.hand.spotOf(code));
  for (const code of codes) {
    if (view.hand.includes(code)) view.hand.splice(view.hand.indexOf(code), 1);
  }
  return spots;
}

/** @param {Board} board @param {string} code @param {Spot} from */
export async function toPile(board, code, from) {
  const { view } = board;
  // Measured before anything changes, so that a tap costs one layout and not two.
  const to = board.piles.pileSpot;
  board.render();
  await fly([{ code, from, to }], board.flightMs);
  sound("lay");
  view.top = code;
  view.pile_size++;
  board.render();
}

/** @param {import("./types.js").HandCard} card */
function toHand({ code, button }) {
  return { code, to: spotOf(/** @type {Element} */ (button.firstElementChild)), lands: button };
}
