// A guided first game on the real board. The server judges each move and says what comes next.

import { mountBoard } from "../board/index.js";
import { post } from "../common/api.js";
import { find } from "../common/dom.js";
import { GAMES, LEVELS } from "../common/games.js";
import { pause } from "../common/pause.js";
import { lastChoices, playBots, rememberChoices } from "./starting.js";

/** @import {GameEvent, Move, Table} from "../board/types.js" */
/**
 * @typedef {{frames: {table: Table, events: GameEvent[]}[], done: number, title: string, text: string,
 *   move_data: Move | null}} Stage
 */

const BOT_PAUSE_MS = 600;

const element = find("#board", HTMLElement);
const { game = "", preset = "" } = element.dataset;
const tutor = find(".tutor", HTMLElement);
const path = `/api/lessons/${game}`;
/** The page's entry in the history keeps them, so that a reload goes on and a new visit starts afresh.
 * @type {string[]} */
let moves = history.state?.moves ?? [];

const board = await mountBoard(element, {
  game,
  act: {
    async move(move) {
      const stage = await post(path, { preset, moves: [...moves, move] }).catch((refusal) => {
        if (refusal.code === "not_this_step") board.screen.deselect?.();
        throw refusal;
      });
      moves = [...moves, move];
      history.replaceState({ moves }, "");
      await present(stage);
    },
    undo() {},
    offers: (cards) => post(`${path}/offers`, { preset, moves, cards }),
  },
});

/** @param {Stage} stage */
async function present({ frames, done, title, text, move_data: move }) {
  for (const [index, { table, events }] of frames.entries()) {
    if (index > 0) await pause(BOT_PAUSE_MS);
    await board.show(table, events);
  }
  find("h2", HTMLElement, tutor).textContent = title;
  find("p", HTMLElement, tutor).textContent = text;
  find("progress", HTMLProgressElement).value = done;
  find(".actions", HTMLElement, tutor).hidden = move !== null;
  board.highlight(move);
}

/** Shows where the lesson has got to, without playing its last moves again. */
async function resume() {
  try {
    /** @type {Stage} */
    const stage = await post(path, { preset, moves });
    await present({ ...stage, frames: stage.frames.slice(-1).map(({ table }) => ({ table, events: [] })) });
  } catch (refusal) {
    const { message, status } = /** @type {import("../common/api.js").Refusal} */ (refusal);
    find("p", HTMLElement, tutor).textContent = message;
    // Moves that another version of the lesson accepted.
    if (status !== 422 || moves.length === 0) return;
    moves = [];
    await resume();
  }
}

// The first real game is by the rules that were just taught.
find("[data-play]", HTMLElement).addEventListener("click", () => {
  const set = { name: "", rules: GAMES[game].presets.find(({ name }) => name === preset)?.rules ?? {} };
  if (preset) rememberChoices(game, set);
  playBots(game, { ...set, players: lastChoices(game).players }, { level: LEVELS[0] });
});

await resume();
