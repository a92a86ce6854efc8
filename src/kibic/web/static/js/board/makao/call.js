import { gettext } from "../../common/i18n.js";
import { settings } from "../../common/settings.js";
import { actionButton } from "../frame.js";
import { sound } from "../sounds.js";

const GRACE_MS = 2000;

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

  /** Whether the card just played goes with the call. Waits for a late one. */
  async comes() {
    if (!this.#isMade && !settings.callForMe) {
      this.button.classList.add("counting");
      await new Promise((resolve) => {
        this.#endGrace = () => resolve(null);
        setTimeout(resolve, GRACE_MS);
      });
      this.#endGrace = null;
      this.button.classList.remove("counting");
    }
    return this.#isMade || settings.callForMe;
  }

  /** A call made early lapses once none is due. */
  settle() {
    if (this.board.table.facts?.call !== "due") this.#set(false);
  }

  /** @param {boolean} isMade */
  #set(isMade) {
    this.#isMade = isMade;
    this.button.setAttribute("aria-pressed", String(isMade));
  }
}
