import { gettext } from "../../common/i18n.js";
import { recall, remember } from "../../common/memory.js";
import { settings } from "../../common/settings.js";
import { actionButton } from "../frame.js";
import { sound } from "../sounds.js";

/** @import {Move} from "./types.js" */

const GRACE_MS = 2000;
const HELD = "heldMove";

/** The MAKAÓ! button. It counts if pressed before the last card but one, or within two seconds after it. */
export class Call {
  button = actionButton("call", gettext("MAKAÓ!"), () => this.press());
  #isMade = false;
  /** @type {(() => void) | null} */
  #endGrace = null;

  /** @param {import("./types.js").Board} board */
  constructor(board) {
    this.board = board;
    this.#set(false);
  }

  press() {
    const timing = this.board.table.facts?.call;
    if (this.#endGrace || timing === "due") {
      if (!this.#isMade) sound("call");
      this.#set(true);
      this.#endGrace?.();
    } else if (timing !== "past") {
      this.board.say(gettext("Call “Makaó!” when you play your last card but one."), "advice");
    }
  }

  /**
   * Sends the card just played, with the call if that was made or comes in time.
   * @param {Move} silent @param {Move} called @param {(move: Move) => unknown} send
   */
  async decide(silent, called, send) {
    if (this.#isMade || settings.callForMe) return send(called);
    // The card is on the pile, so a reload must not bring it back to the hand.
    const position = this.#position;
    remember(HELD, { position, move: silent.text });
    this.button.classList.add("counting");
    await new Promise((resolve) => {
      this.#endGrace = () => resolve(null);
      setTimeout(resolve, GRACE_MS);
    });
    this.#endGrace = null;
    this.button.classList.remove("counting");
    const move = this.#isMade ? called : silent;
    remember(HELD, { position, move: move.text });
    try {
      await send(move);
    } finally {
      remember(HELD, null);
    }
  }

  /** The move that was being held back when the page was left in this position. */
  get heldMove() {
    const held = recall(HELD);
    if (!this.board.table.match || held?.position !== this.#position) return undefined;
    return this.board.legalMoves.find((move) => move.text === held.move);
  }

  /** A call made early lapses once none is due. */
  settle() {
    const isDue = this.board.table.facts?.call === "due";
    this.button.classList.toggle("due", isDue);
    if (!isDue) this.#set(false);
  }

  get #position() {
    const { match, revision } = this.board.table;
    return `${match} ${revision}`;
  }

  /** @param {boolean} isMade */
  #set(isMade) {
    this.#isMade = isMade;
    this.button.setAttribute("aria-pressed", String(isMade));
  }
}
