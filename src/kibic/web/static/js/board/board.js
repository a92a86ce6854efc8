import { usePack } from "../common/cards.js";
import { gettext } from "../common/i18n.js";
import { onSettingsChange } from "../common/settings.js";
import { celebrate } from "./celebration.js";
import { motionWanted, spotOf } from "./flight.js";
import { buildFrame } from "./frame.js";
import { Hand } from "./hand.js";
import { MoveLog } from "./log.js";
import { seatName } from "./names.js";
import { narrate, verdict } from "./narration.js";
import { paint } from "./paint.js";
import { written } from "./phrases.js";
import { Piles } from "./piles.js";
import { sound } from "./sounds.js";
import { ignoreDoubleTaps } from "./taps.js";

/** @import {Act, GameEvent, Move, Screen, Table, View} from "./types.js" */

/** @type {Record<string, number>} */
const TEMPO = { instant: 0.5, fast: 0.7, normal: 1, slow: 1.4 };
const FLIGHT_MS = 380;
// In letters. A longer line is set smaller, to take less from the felt.
const LONG_LINE = 70;

/** Shows tables one after another, moving the cards between them, and passes the player's choices on. */
export class Board {
  /** The newest table that has been shown in full. */
  table = /** @type {Table} */ ({});
  /** What lies on the felt now: between two tables, it is some way from one to the next. */
  view = /** @type {View} */ ({});
  /** @type {Move | null} */
  hinted = null;
  feltSize = { width: 0, height: 0 };
  log = new MoveLog();
  #queue = Promise.resolve();
  #backlog = 0;
  #sending = false;
  #settled = "";

  /**
   * @param {HTMLElement} element
   * @param {string} game
   * @param {new (board: Board) => Screen} GameScreen
   * @param {Act} [act]
   */
  constructor(element, game, GameScreen, act) {
    this.act = act;
    this.parts = buildFrame(element, game);
    this.hand = new Hand(this);
    this.piles = new Piles(this);
    this.screen = new GameScreen(this);
    const { root, notice } = this.parts;
    root.hidden = true;
    root.classList.toggle("read-only", !act);
    root.append(this.log.voice);
    ignoreDoubleTaps(root);
    root.addEventListener("keydown", (event) => this.#onKey(event));
    notice.addEventListener("click", () => this.say(""));
    // The felt is watched as well, since it gives way when the hand takes another row.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#refit()));
    sizes.observe(element);
    sizes.observe(this.parts.felt);
    onSettingsChange(() => this.#refit());
  }

  /**
   * Moves the cards as the events say, then shows the table. Calls queue up behind one another.
   * @param {Table} table
   * @param {GameEvent[]} [events]
   */
  show(table, events = []) {
    usePack(/** @type {string | undefined} */ (table.view.rules.pack));
    if (events.length) this.#backlog++;
    const shown = this.#queue.then(() => this.#perform(table, events));
    this.#queue = shown.catch(reportError);
    return shown;
  }

  /** Marks a move on the cards until play moves on. @param {Move | null} move */
  highlight(move) {
    this.hinted = move;
    this.render();
  }

  /** Shows a hint: the turn's moves, the first of them ready to be made, and why. @param {Move[]} plan @param {string} reason */
  advise(plan, reason) {
    const { words } = this.screen;
    this.screen.suggest?.(plan[0]);
    this.highlight(plan[0]);
    this.say(`${words.plan?.(plan) ?? words.advice(plan[0])} ${reason}`, "advice");
  }

  /** Puts a line above the hand until play moves on. @param {string} sentence @param {"refusal" | "advice"} [tone] */
  say(sentence, tone = "refusal") {
    this.parts.notice.dataset.tone = tone;
    this.parts.notice.classList.toggle("long", sentence.length > LONG_LINE);
    this.parts.notice.replaceChildren(...(sentence ? written(sentence) : []));
    if (!sentence) return;
    this.log.announce(sentence);
    if (tone === "refusal") sound("refuse");
  }

  /** Fills the move log with what happened before this page saw the table. @param {GameEvent[]} events */
  recall(events) {
    this.#queue = this.#queue.then(() => {
      this.log.clear();
      for (const event of events) this.#tell(event);
      this.screen.recall?.(events);
    });
  }

  /** @param {number} seat */
  nameOf = (seat) => seatName(this.table.seats, seat, this.act ? this.view.seat : null);

  get isMyTurn() {
    return Boolean(this.act) && this.view.seat !== null && this.view.to_move === this.view.seat;
  }

  /** Whether a move could be sent this instant. */
  get canMove() {
    return this.isMyTurn && !this.#sending && this.#backlog === 0;
  }

  /** @returns {Move[]} */
  get legalMoves() {
    return this.isMyTurn && this.#backlog === 0 ? (this.table.legal_moves_data ?? []) : [];
  }

  /** @returns {string[]} */
  get hintedCards() {
    return this.hinted ? [...this.screen.heldCards(this.hinted)] : [];
  }

  get tempo() {
    return TEMPO[this.table.options?.pace ?? "normal"] ?? 1;
  }

  /** How long a card is in the air: shorter, then nothing, as tables pile up behind this one. */
  get flightMs() {
    if (!motionWanted() || this.#backlog > 24) return 0;
    return FLIGHT_MS * this.tempo * (this.#backlog > 3 ? 0.5 : 1);
  }

  /** For a tap that wants to move: true if it may, and otherwise the player learns why not. */
  mayMove() {
    if (this.act && !this.isMyTurn && this.view.seat !== null && !this.view.is_over) {
      this.say(gettext("It is not your turn yet."));
    }
    return this.canMove;
  }

  /** Whether a move of this kind is legal now. @param {Move["kind"]} kind */
  allows(kind) {
    return this.legalMoves.some((move) => move.kind === kind);
  }

  /** Makes a move that needs no card, or has the server say why not. @param {Move["kind"]} kind */
  attempt(kind) {
    if (!this.mayMove()) return;
    const move = [...this.legalMoves, ...(this.table.facts?.refused ?? [])].find((one) => one.kind === kind);
    return move && this.send(move);
  }

  /** @param {...Move} moves */
  send(...moves) {
    return this.request(async (act) => {
      for (const move of moves) await act.move(move.text);
    });
  }

  /** Runs one request at a time, and says why if it is refused. @param {(act: Act) => unknown} request */
  async request(request) {
    if (!this.act || this.#sending) return;
    this.#sending = true;
    try {
      const outcome = request(this.act);
      this.say("");
      this.render();
      await outcome;
    } catch (refusal) {
      this.say(/** @type {Error} */ (refusal).message);
    }
    await this.#queue;
    this.#sending = false;
    this.render();
  }

  /** The plate with a seat's name. @param {number} seat */
  plateOf(seat) {
    return this.parts.felt.querySelector(`.seat[data-seat="${seat}"]`) ?? this.parts.felt;
  }

  /** Where a seat holds its cards. @param {number} seat */
  spotOf(seat) {
    const plate = this.plateOf(seat);
    return spotOf(plate.querySelector(".held") ?? plate, 24);
  }

  render() {
    if (!this.table.view) return;
    const { root, prompt } = this.parts;
    const hadFocus = root.contains(document.activeElement);
    root.hidden = false;
    root.classList.toggle("my-turn", this.isMyTurn);
    root.classList.toggle("onlooking", this.view.seat === null);
    root.classList.toggle("over", this.view.is_over);
    root.dataset.ready = String(this.canMove);
    if (!this.feltSize.width) this.#measureFelt();
    this.hand.hold(this.view.hand ?? []);
    this.piles.render();
    const line = this.#prompt();
    prompt.classList.toggle("long", line.length > LONG_LINE);
    paint(prompt, line, () => written(line));
    this.screen.render();
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (hadFocus && (focused === document.body || focused.hidden)) this.hand.focus();
  }

  #refit() {
    this.hand.measure();
    this.#measureFelt();
    this.render();
  }

  /** Called only when the size may have changed, since reading it costs a layout. */
  #measureFelt() {
    const { clientWidth: width, clientHeight: height } = this.parts.felt;
    this.feltSize = { width, height };
  }

  #prompt() {
    const { view } = this;
    if (view.is_over) return verdict(view.winners, this.act ? view.seat : null, this.nameOf);
    if (view.to_move === null) return "";
    const name = this.nameOf(view.to_move);
    const whose = this.isMyTurn ? gettext("It is your turn.") : gettext("{name} is to play.", { name });
    return (this.act && this.screen.prompt()) || whose;
  }

  /** Puts an event in the log, and returns its sentence. @param {GameEvent} event */
  #tell(event) {
    const { words, logTurns } = this.screen;
    const viewer = this.act ? this.view.seat : null;
    return this.log.add(event, (told) => narrate(told, words, viewer, this.nameOf), logTurns);
  }

  /** @param {Table} table @param {GameEvent[]} events */
  async #perform(table, events) {
    const canFollow = this.table.view?.seat === table.view.seat && this.table.match === table.match;
    if (!canFollow) {
      this.table = table;
      this.view = structuredClone(table.view);
      this.hand.recallOrder(table.match);
      this.log.clear();
    }
    try {
      for (const event of events) {
        const sentence = this.#tell(event);
        if (sentence) this.log.announce(sentence);
        if (!canFollow && events[0].kind !== "deal") continue;
        this.view.to_move = event.seat ?? this.view.to_move;
        this.view.hands = table.view.hands;
        this.hinted = null;
        await this.screen.perform(event);
      }
    } finally {
      if (events.length) this.#backlog--;
      this.#settle(table, events);
    }
  }

  /** @param {Table} table @param {GameEvent[]} events */
  #settle(table, events) {
    const position = JSON.stringify(table.view);
    const hasMoved = position !== this.#settled || events.length > 0;
    const wasMyTurn = this.#settled !== "" && this.table.view.to_move === table.view.seat;
    this.#settled = position;
    this.table = table;
    if (hasMoved) {
      this.view = structuredClone(table.view);
      this.hinted = null;
      this.say("");
      // Cards that come to the hand with no event were taken back.
      if (events.length === 0) this.hand.takeBack(this.view.hand ?? []);
      this.hand.hold(this.view.hand ?? []);
      this.screen.settle();
    } else if (table.recent && this.parts.notice.dataset.tone === "refusal") {
      // The connection is back, so a notice of its loss is no longer true.
      this.say("");
    }
    this.render();
    if (hasMoved && this.isMyTurn && this.#backlog === 0) {
      this.log.announce(this.#prompt());
      if (!wasMyTurn) sound("turn");
    }
    if (this.act && events.some((event) => event.kind === "over")) {
      celebrate(this.parts.root, this.view.winners.includes(this.view.seat ?? -1));
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A key held down acts once, like a double tap.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!this.act || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    // By letter where the keyboard has Latin letters, and by place on a Cyrillic one.
    const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const action = this.screen.keys[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
