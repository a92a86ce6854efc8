import { gettext, pgettext } from "../../common/i18n.js";
import { actionButton } from "../frame.js";
import { enable, paint } from "../paint.js";
import { Call } from "./call.js";
import { Events } from "./events.js";
import { Legend } from "./legend.js";
import { Playing } from "./playing.js";
import { promptFor } from "./prompt.js";
import { Ring } from "./ring.js";
import { showScoreSheet } from "./score-sheet.js";
import { wordsUnder } from "./words.js";

/** @import {HandCard} from "../types.js" */
/** @import {Board, GameEvent, Move, View} from "./types.js" */

export class Screen {
  logTurns = 60;
  #passTimer = 0;
  /** @type {Move | null} */
  #hintSeen = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.words = wordsUnder(() => board.view.rules ?? {});
    this.legend = new Legend(board);
    this.ring = new Ring(board, this.legend.button);
    this.call = new Call(board);
    this.playing = new Playing(board, this.call);
    this.events = new Events(board, this.playing);
    this.drawButton = actionButton("draw", "", () => board.piles.draw());
    this.passButton = actionButton("pass", gettext("Pass"), () => board.attempt("pass"));
    this.cancelButton = actionButton("cancel", gettext("Cancel"), () => this.deselect());
    this.playButton = actionButton("play", "", () => this.playing.play());
    board.parts.moves.append(
      this.drawButton,
      this.passButton,
      this.cancelButton,
      this.playButton,
      this.call.button,
    );
    this.keys = {
      d: () => board.piles.draw(),
      p: () => board.attempt("pass"),
      m: () => this.call.press(),
      escape: () => this.deselect(),
    };
  }

  prompt() {
    const { table, view, legalMoves, nameOf } = this.board;
    const { facts } = table;
    if (this.events.news) return this.events.news;
    if (this.playing.prompt && this.board.isMyTurn) return this.playing.prompt;
    // While cards are in the air, the last table's facts are about a turn that has gone.
    const holds = legalMoves.length > 0 || (facts?.situation.startsWith("wait") && view.hand.length === 0);
    return facts && holds ? promptFor(facts, view.rules.pack, nameOf) : "";
  }

  /** @param {View} view */
  hasBegun(view) {
    return view.has_drawn || view.pile_size !== 1 || (view.deal ?? 1) > 1;
  }

  /** @param {Move} move */
  heldCards(move) {
    return move.cards;
  }

  /** @param {GameEvent[]} events */
  scoreIn(events) {
    const score = events.find((event) => event.kind === "score");
    return score && { deal: score.deal, show: () => showScoreSheet(this.board, score) };
  }

  render() {
    const { board, playing } = this;
    const { legalMoves, hand, piles, hinted, canMove } = board;
    // A hint is about the whole hand, so what was raised must not go with it.
    const isNewHint = hinted && hinted !== this.#hintSeen;
    this.#hintSeen = hinted;
    if (isNewHint && playing.chosen.length && !playing.isUnderWay) return this.deselect();
    const fitting = playing.chosen.length
      ? [...playing.chosen, ...playing.addable].map((card) => card.code)
      : legalMoves.flatMap((move) => move.cards);
    hand.fitting = legalMoves.length && !playing.laid && !playing.isUnderWay ? new Set(fitting) : null;
    board.parts.root.classList.toggle("some-fit", Boolean(hand.fitting?.size));
    board.parts.root.classList.toggle("picking", playing.picker.isOpen);
    hand.selects = playing.chosen.length > 0;
    piles.stock.classList.toggle("lit", canMove && board.allows("draw") && !board.allows("play"));
    this.#renderButtons();
    hand.render();
    this.legend.render();
    this.ring.render(this.events.called);
  }

  /** @param {GameEvent[]} events */
  recall(events) {
    for (const event of events) this.events.hear(event);
    this.render();
  }

  settle() {
    this.legend.load();
    this.events.settle();
    this.call.settle();
    this.playing.settle();
    this.#passSoon();
  }

  /** @param {HandCard} card */
  tapCard(card) {
    this.playing.tap(card);
  }

  deselect() {
    if (this.playing.isUnderWay) return;
    this.playing.putBack();
    this.board.render();
  }

  tapPile() {
    if (this.playing.isChoosing) this.playing.play();
    else if (this.board.mayMove()) this.board.say(this.prompt(), "advice");
  }

  /** @param {HandCard} card */
  drop(card) {
    this.playing.tap(card, true);
  }

  /** @param {GameEvent} event */
  perform(event) {
    return this.events.perform(event);
  }

  #renderButtons() {
    const { board, drawButton, passButton, playButton } = this;
    const { hinted, canMove } = board;
    const { isChoosing, chosen } = this.playing;
    const draws = canMove && board.table.facts?.draws;
    const label = draws ? gettext("Draw {count}", { count: draws }) : gettext("Draw");
    paint(drawButton, label, () => [label]);
    const count = chosen.length;
    paint(playButton, count, () => [
      count > 1 ? pgettext("cards", "Play {count}", { count }) : pgettext("cards", "Play"),
    ]);
    board.parts.moves.classList.toggle("three", isChoosing);
    drawButton.hidden = isChoosing || board.allows("pass");
    passButton.hidden = isChoosing || !board.allows("pass");
    playButton.hidden = this.cancelButton.hidden = !isChoosing;
    enable(drawButton, canMove && board.allows("draw"));
    enable(passButton, canMove);
    // Gold would invite giving up the turn while a card can be played.
    for (const button of [drawButton, passButton]) button.classList.toggle("primary", !board.allows("play"));
    drawButton.classList.toggle("hinted", hinted?.kind === "draw");
    passButton.classList.toggle("hinted", hinted?.kind === "pass");
    this.call.button.classList.toggle("hinted", Boolean(hinted?.call));
  }

  /** A pass that is the only choice comes after a varying pause, so that it tells the others nothing. */
  #passSoon() {
    clearTimeout(this.#passTimer);
    const { board } = this;
    const [move, ...others] = board.legalMoves;
    if (move?.kind !== "pass" || others.length) return;
    // A pass from here would count as the player's return, though nobody may be there.
    const { seats, seconds_left } = /** @type {Partial<import("../types.js").AnyTable>} */ (board.table);
    if (seconds_left === 0 || seats?.[board.view.seat ?? -1]?.covered) return;
    this.#passTimer = setTimeout(
      async () => {
        const { position } = this.playing;
        if (board.canMove) await board.send(move);
        if (position === this.playing.position) this.#passSoon();
      },
      (800 + Math.random() * 900) * board.tempo ** 2,
    );
  }
}
