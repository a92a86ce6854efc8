// A finished match on the board: which move is shown, through whose eyes, and whether it runs by itself.

import { seatName } from "../board/names.js";
import { get } from "../common/api.js";
import { showRefusal } from "../common/dialogs.js";
import { sameRules } from "../common/house-rules.js";
import { pause } from "../common/pause.js";
import { settings } from "../common/settings.js";
import { keptSets } from "../rule-form/rule-sets.js";
import { seatsAt } from "./holders.js";

/** @import {Board} from "../board/board.js" */
/** @import {Frame, Match} from "./types.js" */

const FRAMES_AT_ONCE = 100;
/** @type {Record<string, number>} */
const PAUSE_MS = { fast: 350, normal: 750, slow: 1400 };

/** Sends "change" whenever any of that changes, and "shown" when the board has followed. */
export class Playback extends EventTarget {
  /** The number of moves made in the position that is wanted. The board catches up with it. */
  ply = 0;
  faceUp = false;
  /** The newest that has reached the board. @type {Frame | null} */
  frame = null;
  /** @type {Map<string, Promise<Frame[]>>} */
  #fetched = new Map();
  #shown = { ply: -1, seat: -1, faceUp: false };
  #catchingUp = Promise.resolve();
  /** @type {object | null} */
  #run = null;

  /** @param {Match} match @param {Board} board @param {number} seat */
  constructor(match, board, seat) {
    super();
    this.match = match;
    /** The archive keeps no name for its rules, but the reader may have kept them under one. */
    this.rulesName =
      keptSets(match.game).find(({ rules }) => sameRules(match.game, rules, match.rules))?.name ?? "";
    this.board = board;
    this.seat = seat;
  }

  /** The number of moves made in `frame`. */
  get shownPly() {
    return this.#shown.ply;
  }

  /** Who held the seat in the position that is shown. @param {number} seat */
  nameOf = (seat) => seatName(seatsAt(this.match, this.shownPly), seat);

  get isRunning() {
    return this.#run !== null;
  }

  /** Stops the run, and settles once the board shows that move. @param {number} ply */
  go(ply) {
    this.#run = null;
    return this.#seek(ply);
  }

  /** @param {{seat?: number, faceUp?: boolean}} sight */
  look(sight) {
    Object.assign(this, sight);
    return this.#seek(this.ply);
  }

  async runOrStop() {
    if (this.#run) return this.go(this.ply);
    const run = {};
    this.#run = run;
    await this.#seek(this.ply < this.match.moves ? this.ply + 1 : 0);
    while (this.#run === run && this.ply < this.match.moves) {
      await pause(PAUSE_MS[settings.pace] ?? PAUSE_MS.normal);
      if (this.#run === run) await this.#seek(this.ply + 1);
    }
    if (this.#run === run) await this.go(this.ply);
  }

  /** @param {number} ply */
  #seek(ply) {
    this.ply = Math.max(0, Math.min(this.match.moves, ply));
    this.dispatchEvent(new Event("change"));
    // Each turn in this queue shows what is wanted by then, so a dragged slider skips what it passed.
    this.#catchingUp = this.#catchingUp.then(() => this.#show()).catch((refusal) => this.#fail(refusal));
    return this.#catchingUp;
  }

  async #show() {
    const { ply, seat, faceUp } = this;
    const before = this.#shown;
    const sameSight = before.seat === seat && before.faceUp === faceUp;
    if (sameSight && before.ply === ply) return;
    const frame = (await this.#framesAround(ply, seat))[ply % FRAMES_AT_ONCE];
    if (ply + 10 <= this.match.moves) this.#framesAround(ply + 10, seat).catch(() => {});
    this.frame = frame;
    this.#shown = { ply, seat, faceUp };
    this.dispatchEvent(new Event("change"));
    const view = faceUp ? { ...frame.view, hands: frame.hands } : frame.view;
    const isStep = sameSight && ply === before.ply + 1 && ply === this.ply;
    const table = {
      view,
      seats: seatsAt(this.match, ply),
      pack_size: this.match.pack_size,
      rules_name: this.rulesName,
      options: { pace: settings.pace },
    };
    // The open hands are already the next deal's, so they stay covered while a deal is ending.
    const endsDeal = frame.events.some((event) => event.kind === "deal");
    if (isStep) await this.board.show(endsDeal ? { ...table, view: frame.view } : table, frame.events);
    await this.board.show(table);
    if (!isStep) this.board.recall(frame.events);
    this.dispatchEvent(new Event("shown"));
  }

  /** @param {Error} refusal */
  #fail(refusal) {
    showRefusal(refusal);
    this.#run = null;
    if (this.frame) Object.assign(this, this.#shown);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} ply @param {number} seat @returns {Promise<Frame[]>} */
  #framesAround(ply, seat) {
    const path = `/api/matches/${this.match.id}/frames?seat=${seat}&start=${ply - (ply % FRAMES_AT_ONCE)}`;
    const frames = this.#fetched.get(path) ?? get(path).then((answer) => answer.frames.map(credited));
    this.#fetched.set(path, frames);
    frames.catch(() => this.#fetched.delete(path));
    return frames;
  }
}

/** Marks the mover's events as a live table does, if a bot moved for them. @param {Frame} frame */
function credited(frame) {
  const { mover, substitute } = frame;
  if (!substitute) return frame;
  const isMovers = (/** @type {Frame["events"][number]} */ event) =>
    event.seat === mover && event.kind !== "deal";
  return {
    ...frame,
    events: frame.events.map((event) => (isMovers(event) ? { ...event, substitute } : event)),
  };
}
