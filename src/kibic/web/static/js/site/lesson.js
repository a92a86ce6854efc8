// A guided first game on the real board. The server judges each move and says what comes next.

import { mountBoard } from "../board/index.js";
import { post } from "../common/api.js";
import { find } from "../common/dom.js";
import { LEVELS } from "../common/games.js";
import { playBots } from "./starting.js";

/** @import {GameEvent, Move, Table} from "../board/types.js" */
/**
 * @typedef {{frames: {table: Table, events: GameEvent[]}[], done: number, title: string, text: string,
 *   move_data: Move | null}} Stage
 */

const BOT_PAUSE_MS = 600;

const element = find("#board", HTMLElement);
const game = element.dataset.game ?? "";
const tutor = find(".tutor", HTMLElement);
/** @type {string[]} */
const moves = [];

const board = await mountBoard(element, {
  game,
  act: {
    async move(move) {
      const stage = await post(`/api/lessons/${game}`, { moves: [...moves, move] });
      moves.push(move);
      await present(stage);
    },
    undo() {},
    offers: (cards) => post(`/api/lessons/${game}/offers`, { moves, cards }),
  },
});

/** @param {Stage} stage */
async function present({ frames, done, title, text, move_data: move }) {
  for (const [index, { table, events }] of frames.entries()) {
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS));
    await board.show(table, events);
  }
  find("h2", HTMLElement, tutor).textContent = title;
  find("p", HTMLElement, tutor).textContent = text;
  find("progress", HTMLProgressElement).value = done;
  find(".actions", HTMLElement, tutor).hidden = move !== null;
  board.highlight(move);
}

find("[data-play]", HTMLElement).addEventListener("click", () => playBots(game, { level: LEVELS[0] }));

await post(`/api/lessons/${game}`, { moves }).then(present, (refusal) => {
  find("p", HTMLElement, tutor).textContent = refusal.message;
});
