// Makaó's events, acted out on the felt.

import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { gettext, pgettext } from "../../common/i18n.js";
import { pause } from "../../common/pause.js";
import { deal, draw, fromSeat, reshuffle, toPile } from "../animations.js";
import { narrate } from "../narration.js";
import { sound } from "../sounds.js";
import { powerMark } from "./marks.js";
import { showScoreSheet } from "./score-sheet.js";

/** @import {Wire} from "../types.js" */
/** @import {Board, GameEvent} from "./types.js" */

const FLASH_MS = 2200;

export class Events {
  /** Seats whose hand was last seen to change with a call. @type {Set<number>} */
  called = new Set();
  /** What is happening to the player while the turn only passes over them. */
  news = "";
  #hasActed = false;
  /** @type {number | null} */
  #lastToPlay = null;

  /** @param {Board} board @param {import("./playing.js").Playing} playing */
  constructor(board, playing) {
    this.board = board;
    this.playing = playing;
  }

  settle() {
    // After a jump, as in a replay, what was seen before says nothing.
    if (!this.#hasActed) this.called.clear();
    this.#hasActed = false;
    this.news = "";
  }

  /** Keeps track of who has called. @param {GameEvent} event */
  hear(event) {
    if (event.kind === "deal") this.called.clear();
    else if (event.kind === "play" && event.call) this.called.add(event.seat);
    else if (event.kind === "play" || (event.kind === "draw" && event.count > 0))
      this.called.delete(event.seat);
  }

  /** @param {GameEvent} event */
  async perform(event) {
    const { board, playing } = this;
    if (playing.laid && (event.kind !== "play" || event.card !== playing.laid.code)) await playing.takeBack();
    const { view } = board;
    this.#hasActed = true;
    this.hear(event);
    const isNews = this.#isOwn(event) && event.kind !== "play" && event.kind !== "deal";
    this.news = isNews ? narrate(event, board.screen.words, view.seat, board.nameOf) : "";
    switch (event.kind) {
      case "deal":
        Object.assign(view, { suit: null, rank: undefined, penalty: 0, skips: [], finished: [] });
        Object.assign(view, { direction: 1, stopped: false, more: false, deal: event.deal });
        return deal(board, event);
      case "reshuffle":
        return reshuffle(board, event);
      case "draw":
        return this.#draw(event);
      case "play":
        return this.#play(event);
      case "skip":
        if (this.#isOwn(event)) toast(this.news);
        return this.#flash("skip", event.seat, gettext("Skips"));
      case "stop":
        return this.#flash("stop", event.seat, pgettext("effect", "Stop!"));
      case "reverse":
        view.direction = -(view.direction ?? 1);
        return this.#flash("reverse", event.seat, pgettext("effect", "Turn round!"));
      case "again":
        return this.#flash("again", event.seat, pgettext("effect", "Again!"));
      case "out":
        view.finished.push(event.seat);
        return;
      case "score":
        view.to_move = null;
        view.totals = event.sheet.map((line) => line.total);
        board.render();
        await pause(board.flightMs * 2);
        if (board.act) await showScoreSheet(board, event);
    }
  }

  /** @param {GameEvent} event */
  #isOwn({ seat }) {
    return Boolean(this.board.act) && seat !== null && seat === this.board.view.seat;
  }

  /** @param {Wire["PlayEvent"]} event */
  async #play({ seat, card, suit, rank, call }) {
    const { board, playing } = this;
    const { laid } = playing;
    playing.laid = null;
    this.#lastToPlay = seat;
    if (seat === board.view.seat) board.hand.forgetNew();
    else if (call) sound("call");
    await (laid?.landed ?? toPile(board, card, fromSeat(board, seat, [card])[0]));
    Object.assign(board.view, { suit, rank, stopped: false });
  }

  /** @param {Wire["DrawEvent"]} event */
  async #draw(event) {
    const { board } = this;
    const { view } = board;
    const { seat, count, reason } = event;
    const isOwn = this.#isOwn(event);
    if (reason === "penalty") view.penalty = 0;
    const isPulledIn = reason !== "turn" && count > 0 && view.hand_sizes[seat] === 0;
    if (isPulledIn) {
      const name = board.nameOf(seat);
      const news = isOwn
        ? gettext("A penalty reaches you: you are back in the game.")
        : gettext("{name} draws the penalty and is back in the game.", { name });
      board.log.note(news);
      if (isOwn) this.news = news;
    }
    // Cards out of nowhere need more than a line that the next move wipes away.
    if (isOwn && (isPulledIn || reason === "forgot" || reason === "back")) toast(this.news);
    if (reason === "back") {
      view.to_move = this.#lastToPlay ?? view.to_move;
      await this.#flash("back", seat, `+${count}`);
    }
    await draw(board, event);
  }

  /** Sounds an effect, and shows it on the seat that it concerns.
   * @param {"skip" | "stop" | "reverse" | "again" | "back"} kind @param {number} seat @param {string} word */
  async #flash(kind, seat, word) {
    const { board } = this;
    const { felt } = board.parts;
    board.render();
    sound(kind);
    const flash = el("p", { class: "flash", "aria-hidden": true }, powerMark({ kind, count: 0 }), word);
    felt.querySelector(`.flash[data-at="${seat}"]`)?.remove();
    flash.dataset.at = String(seat);
    felt.append(flash);
    const [area, plate] = [felt, board.plateOf(seat)].map((one) => one.getBoundingClientRect());
    const left = plate.left - area.left + (plate.width - flash.offsetWidth) / 2;
    flash.style.left = `${Math.max(2, Math.min(left, area.width - flash.offsetWidth - 2))}px`;
    // Under another player's name, which says whom it concerns, and at the felt's near edge for one's own.
    const lowest = area.height - flash.offsetHeight - 4;
    const name = board.plateOf(seat).querySelector(".seat-name")?.getBoundingClientRect();
    const top = name?.height && seat !== board.view.seat ? name.bottom - area.top + 3 : lowest;
    flash.style.top = `${Math.min(top, lowest)}px`;
    setTimeout(() => flash.remove(), FLASH_MS);
    await pause(board.flightMs * 2);
  }
}
