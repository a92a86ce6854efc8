// One task after another on the real board. The server judges, and sends the answer only with its verdict.

import { celebrate } from "../board/celebration.js";
import { actionButton, toolButton } from "../board/frame.js";
import { mountBoard } from "../board/index.js";
import { enable } from "../board/paint.js";
import { post } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { gettext, pgettext } from "../common/i18n.js";
import { pause } from "../common/pause.js";
import { settings } from "../common/settings.js";
import { TaskCard } from "./task-card.js";

/** @import {Board} from "../board/board.js" */
/** @import {Move, Table} from "../board/types.js" */
/** @import {Refusal} from "../common/api.js" */
/** @import {Series, Stage, Step, Try} from "./types.js" */

// Time to read the verdict, and then each move of the answer.
const VERDICT_MS = 1800;
const MOVE_MS = 1300;

/** @param {Series} series */
export async function openScreen(series) {
  const element = find("#board", HTMLElement);
  const board = await mountBoard(element, {
    game: element.dataset.game ?? "",
    act: {
      move: (move) => screen.play(move),
      undo: (count) => screen.undo(count),
      offers: (cards) => screen.offers(cards),
    },
  });
  /** @type {Screen} */
  const screen = new Screen(board, series);
  await screen.resume();
}

/** @param {string} task @returns {Try} */
const freshTry = (task) => ({ task, moves: [], gaveUp: false });

class Screen {
  #try = freshTry("");
  #stage = /** @type {Stage} */ ({});
  #card = new TaskCard();
  /** The showing of the answer that may go on. @type {object | null} */
  #showing = null;

  /** @param {Board} board @param {Series} series */
  constructor(board, series) {
    this.board = board;
    this.series = series;
    /** The board runs one request at a time, and says why one is refused. @param {() => unknown} work */
    const request = (work) => () => board.request(work);
    const again = request(() => this.#go(freshTry(this.#try.task)));
    const giveUp = request(() => this.#go({ ...this.#try, gaveUp: true }));
    /** @param {boolean} isSkipped */
    const leave = (isSkipped) => request(() => this.#moveOn(isSkipped));
    this.buttons = {
      restart: toolButton("refresh", pgettext("puzzle", "Restart"), again),
      giveUp: toolButton("eye", pgettext("puzzle", "Give up"), giveUp),
      skip: toolButton("next", pgettext("puzzle", "Skip"), leave(true)),
      retry: actionButton("retry", gettext("Try again"), again),
      answer: actionButton("answer", gettext("Show the answer"), () => this.#showAnswer(0)),
      next: actionButton("next", "", leave(false)),
    };
    const { restart, giveUp: giveUpButton, skip, retry, answer, next } = this.buttons;
    for (const button of [retry, answer]) button.classList.remove("primary");
    board.parts.tools.append(restart, giveUpButton, skip);
    board.parts.actions.append(el("div", { class: "verdict-buttons" }, retry, answer, next));
    board.screen.notes?.prepend(this.#card.notes);
  }

  /** The page's entry in the history keeps the try, so that a reload goes on with it. */
  async resume() {
    /** @type {Try | null} */
    const kept = history.state;
    try {
      await this.#go(kept ?? freshTry(await this.series.first()), "rest");
    } catch (refusal) {
      const { message, status } = /** @type {Refusal} */ (refusal);
      if (!kept || ![404, 422].includes(status)) return this.#card.complain(message);
      // A try at something that the server no longer has.
      history.replaceState(null, "");
      await this.resume();
    }
  }

  /** @param {string} move */
  play(move) {
    return this.#go({ ...this.#try, moves: [...this.#try.moves, move] }, "move");
  }

  /** @param {number} count */
  undo(count) {
    return this.#go({ ...this.#try, moves: this.#try.moves.slice(0, -count) });
  }

  /** @param {string[]} cards */
  offers(cards) {
    const { task, moves } = this.#try;
    return post(`${this.series.route(task)}/offers`, { moves, cards });
  }

  /** @param {boolean} isSkipped */
  async #moveOn(isSkipped) {
    const task = await this.series.after(this.#try.task, isSkipped);
    if (task === null) return;
    await this.#go(freshTry(task));
    this.#card.focus();
  }

  /**
   * Asks the server where a try has led, and shows that.
   * @param {Try} wanted
   * @param {"move" | "jump" | "rest"} [way] A move is acted out. At rest a verdict starts nothing.
   */
  async #go(wanted, way = "jump") {
    const { board, series, buttons } = this;
    const { task, moves, gaveUp } = wanted;
    /** @type {Stage} */
    const stage = await post(series.route(task), { moves, give_up: gaveUp });
    const { verdict } = stage;
    const hadVerdict = Boolean(this.#stage.verdict);
    this.#showing = null;
    this.#try = wanted;
    this.#stage = stage;
    history.replaceState(wanted, "", series.address(task));
    if (way !== "move") board.screen.deselect?.();
    await this.#put(stage.step, way === "move");
    if (way !== "move") board.recall(stage.history);
    this.#card.show(stage, series.mark(task, stage));
    document.body.classList.toggle("judged", Boolean(verdict));
    enable(buttons.restart, moves.length > 0);
    buttons.answer.hidden = !verdict?.answer.length;
    buttons.next.textContent = series.nextLabel(task);
    if (hadVerdict && !verdict) board.hand.focus();
    if (!verdict || way === "rest") return;
    buttons.next.focus();
    if (verdict.solved) this.#celebrate();
    else this.#showAnswer(gaveUp ? 0 : VERDICT_MS);
  }

  /** @param {Step} step @param {boolean} isActed */
  async #put({ view, events }, isActed) {
    const { seats, pack_size, legal_moves_data, facts, pile = [], verdict } = this.#stage;
    const table = {
      match: this.series.route(this.#try.task),
      view: verdict ? { ...view, to_move: null } : view,
      seats,
      pack_size,
      legal_moves_data: /** @type {Table["legal_moves_data"]} */ (legal_moves_data),
      facts,
      can_undo: !verdict && this.#try.moves.length > 0,
      options: { pace: verdict ? "slow" : settings.pace },
    };
    this.#card.showBuried(view.pile_size === pile.length && view.top === pile[0] ? pile.slice(1) : []);
    await this.board.show(table, isActed ? events : []);
  }

  /** Plays the better line from the start, until the player does something else. @param {number} delay */
  async #showAnswer(delay) {
    const { board } = this;
    const { words } = board.screen;
    const [start, ...steps] = this.#stage.verdict?.answer ?? [];
    const moves = steps.map((step) => /** @type {Move} */ (step.move));
    const showing = {};
    this.#showing = showing;
    await pause(delay);
    if (this.#showing !== showing) return;
    await this.#put(start, false);
    board.log.clear();
    for (const [index, step] of steps.entries()) {
      if (this.#showing !== showing) return;
      board.highlight(moves[index]);
      board.say(words.advice(moves[index]), "advice");
      await pause(MOVE_MS);
      if (this.#showing !== showing) return;
      await this.#put(step, true);
    }
    if (this.#showing === showing) board.say(words.plan?.(moves) ?? words.advice(moves[0]), "advice");
  }

  async #celebrate() {
    const stage = this.#stage;
    celebrate(this.board.parts.root, true);
    // The verdict stands without it, so a failure here is not worth a notice.
    const progress = await this.series.progress?.().catch(() => "");
    if (progress && stage === this.#stage) this.board.say(progress, "advice");
  }
}
