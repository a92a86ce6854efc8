// The card table, for live games, lessons and replays. It knows no rules: it is told the legal moves,
// draws, and reports choices. The page must also load css/board.css.

import { Board } from "./board.js";

/**
 * Fills an element, which must have a height of its own, with a table. Without `act` it is read-only.
 * @param {HTMLElement} element
 * @param {{game: string, act?: import("./types.js").Act}} options
 */
export async function mountBoard(element, { game, act }) {
  const { Screen } = await import(`./${game}/screen.js`);
  return new Board(element, game, Screen, act);
}
