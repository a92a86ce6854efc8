import { actionButton, toolButton } from "../board/frame.js";
import { enable, paint } from "../board/paint.js";
import { url } from "../common/api.js";
import { button } from "../common/buttons.js";
import { el, svg } from "../common/dom.js";
import { gameTitle } from "../common/games.js";
import { hasHouseRules } from "../common/house-rules.js";
import { gettext } from "../common/i18n.js";
import { recall, remember } from "../common/memory.js";
import { rememberSeedHash } from "../common/seed-hashes.js";
import { rulesInForce, showRules } from "./about.js";
import { bubble } from "./bubbles.js";
import { turnClock } from "./clock.js";
import { askForSeat } from "./joining.js";
import { shortenHint } from "./long-hint.js";
import { openMenu } from "./menu.js";
import { playAgain } from "./rematch.js";
import { showResult } from "./result.js";
import { SidePanels } from "./side-panels.js";

/** @import {Score, Wire} from "../board/types.js" */
/** @import {DealtTable} from "./types.js" */

// Long enough to see the last card land and the suits rain.
const BEFORE_RESULT_MS = 1300;
// A player can have several games going at once.
const SHEETS_REMEMBERED = 50;

/** The page once the cards are dealt: the board, and around it what a live table adds. */
export class GameRoom {
  #rules = el("div");
  #hasBegun = false;
  #revision = 0;
  #opening = el("div", { class: "opening" });
  /** @type {Score | null} */
  #lastScore = null;
  /** @type {string | null} */
  #match = null;
  /** @type {string | null} */
  #resultShownFor = null;

  /**
   * @param {import("./visit.js").Visit} visit
   * @param {import("../board/board.js").Board} board
   * @param {HTMLElement} boardFrame
   * @param {import("./chat.js").Chat} chat
   */
  constructor(visit, board, boardFrame, chat) {
    this.visit = visit;
    this.board = board;
    this.panels = new SidePanels(visit, board, chat);
    this.hint = toolButton("hint", gettext("Hint"), () => this.#askHint());
    this.seatButton = actionButton("seat", gettext("Ask for a seat"), () => askForSeat(visit));
    this.resultButton = actionButton("result", gettext("Result"), () => showResult(visit));
    this.rematch = actionButton("rematch", gettext("Play again"), async () => {
      await playAgain(visit);
      // The result says who is still being waited for.
      if (visit.table.status === "over" && visit.table.seat !== null && visit.hasCompany) showResult(visit);
    });
    const { tools, actions, status, felt, root } = board.parts;
    tools.prepend(toolButton("menu", gettext("Menu"), () => openMenu(visit, this.#lastScore?.show ?? null)));
    tools.append(this.hint, this.panels.movesButton, this.panels.chatButton);
    actions.append(this.seatButton, this.resultButton, this.rematch);
    status.append(turnClock(visit, board));
    felt.append(this.#opening);
    board.screen.keys.h = () => this.#askHint();
    root.tabIndex = -1;
    visit.on("hint", ({ seat }) => {
      if (seat === visit.table.seat) return;
      bubble(board, seat, gettext("Asked for a hint"));
      board.log.note(gettext("{name} asks for a hint.", { name: visit.nameOf(seat) }));
    });
    this.title = el("h1", { class: "visually-hidden" });
    const wordmark = svg(
      "svg",
      { viewBox: "0 0 150 48", "aria-hidden": true },
      svg("use", { href: url("/static/art/icons.svg#wordmark") }),
    );
    const side = el(
      "aside",
      { class: "side" },
      el("a", { class: "wordmark", href: url("/"), "aria-label": gettext("Home page") }, wordmark),
      this.#rules,
      this.panels.movesPanel,
      this.panels.chatPanel,
    );
    this.element = el("div", { class: "game-room" }, this.title, boardFrame, side);
  }

  /** @param {DealtTable} table @param {HTMLElement} room */
  async show(table, room) {
    const { board } = this;
    const isFirst = !this.element.isConnected;
    if (isFirst) room.replaceChildren(this.element);
    this.title.textContent = gameTitle(table.game);
    this.panels.render();
    paint(this.#rules, table.options, () => [rulesInForce(this.visit)]);
    const isNewMatch = table.match !== this.#match;
    this.#match = table.match;
    if (isNewMatch) {
      this.#lastScore = null;
      this.#hasBegun = false;
      rememberSeedHash(table.match ?? "", table.seed_hash ?? "");
    }
    // Whoever arrives before the first move sees the cards dealt.
    const arrivesAtDeal = isNewMatch && table.recent?.length === 1 && table.recent[0].kind === "deal";
    const events = (arrivesAtDeal && table.recent) || table.events;
    const isUndo = !table.recent && events.length === 0 && table.revision > this.#revision;
    this.#revision = table.revision;
    if (isFirst) this.#renderButtons(table);
    const shown = board.show(table, events);
    if (table.recent && !arrivesAtDeal) board.recall(table.recent);
    await shown;
    if (isUndo) board.log.note(gettext("The last move is taken back."));
    // The keys work from anywhere on the board, so focus that has no place goes there.
    if (document.activeElement === document.body) board.parts.root.focus({ preventScroll: true });
    this.#renderButtons(table);
    this.#renderOpening(table);
    await this.#noteScore(table);
    if (table.status !== "over" || this.#resultShownFor === table.match) return;
    this.#resultShownFor = table.match;
    const offer = () =>
      this.visit.table.status === "over" &&
      !document.querySelector("dialog.result") &&
      showResult(this.visit);
    setTimeout(offer, events.length && board.flightMs ? BEFORE_RESULT_MS : 0);
  }

  /** @param {DealtTable} table */
  #renderButtons({ status, seat, seats, options, can_hint, onlookers, member, is_removed, daily }) {
    const isAlone = seats.filter((one) => one.member).length === 1;
    const hasAsked = onlookers.some((one) => one.member === member && one.wants_seat !== null);
    this.hint.hidden = seat === null || status === "over" || !(options.hints || (isAlone && !daily));
    enable(this.hint, can_hint);
    this.seatButton.hidden = seat !== null || hasAsked || Boolean(is_removed) || this.visit.table.quick;
    this.resultButton.hidden = status !== "over";
    this.rematch.hidden = status !== "over" || seat === null || Boolean(daily);
  }

  /** Until the first card is laid, the felt points to any house rules. @param {DealtTable} table */
  #renderOpening({ game, rules, view, status, daily }) {
    this.#hasBegun ||= this.board.screen.hasBegun(view);
    const isShown = status === "playing" && !this.#hasBegun && !daily && hasHouseRules(game, rules);
    this.board.parts.felt.classList.toggle("with-opening", isShown);
    paint(this.#opening, isShown, () => [
      isShown && button(gettext("House rules"), () => showRules(this.visit), "small"),
    ]);
  }

  /** A player who was away when a deal ended still gets its score sheet, once. @param {DealtTable} table */
  async #noteScore(table) {
    const { screen } = this.board;
    const fresh = screen.scoreIn?.(table.events);
    const score = fresh ?? (table.last_score && screen.scoreIn?.([table.last_score]));
    if (!score) return;
    const mark = `${table.match} ${score.deal}`;
    const read = [recall("scoreRead") ?? []].flat();
    const wasMissed = !fresh && !read.includes(mark) && this.#lastScore?.deal !== score.deal;
    this.#lastScore = score;
    if (wasMissed && table.seat !== null) await score.show();
    if (!read.includes(mark)) remember("scoreRead", [mark, ...read].slice(0, SHEETS_REMEMBERED));
  }

  async #askHint() {
    const { board, visit } = this;
    if (this.hint.hidden || !board.mayMove() || !(await visit.rating.allowsHint())) return;
    const { revision } = visit.table;
    board.say(gettext("The kibic is thinking…"), "advice");
    try {
      /** @type {Wire["Hint"]} */
      const { plan_data: plan, reason } = await visit.post("hint");
      if (visit.table.revision !== revision) return;
      board.advise(plan, reason);
      shortenHint(board, plan, reason);
    } catch (refusal) {
      if (visit.table.revision === revision) board.say(/** @type {Error} */ (refusal).message);
    }
  }
}
