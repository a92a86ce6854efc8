import { roundButton } from "../../common/buttons.js";
import { rankMark, rankName, suitIcon, suitName } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { gettext } from "../../common/i18n.js";

/** @import {Board, Move} from "./types.js" */

// As the picker shows them: the colours alternating, and the ace last.
const SUIT_ORDER = [..."SHCD"];
const RANK_ORDER = [..."23456789TJQKA"];

/** Asks for a suit or a rank. It lies on the felt and is not modal, so the hand and the call stay in reach. */
export class Picker {
  /** @type {((choice: string | null) => void) | null} */
  #answer = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  get isOpen() {
    return this.#answer !== null;
  }

  cancel() {
    this.#answer?.(null);
  }

  /**
   * @param {Move[]} ways A card's moves, which differ in what they ask for.
   * @returns {Promise<string | null>} The suit or rank; null if the player cancels.
   */
  ask(ways) {
    const { board } = this;
    const suits = SUIT_ORDER.filter((suit) => ways.some((way) => way.suit === suit));
    const ranks = RANK_ORDER.filter((rank) => ways.some((way) => way.rank === rank));
    const buttons = [
      ...suits.map((suit) => this.#choice(suit, suitIcon(suit), suitName(suit))),
      ...ranks.map((rank) => this.#choice(rank, rankMark(rank), rankName(rank))),
    ];
    const title = suits.length ? gettext("Ask for a suit") : gettext("Ask for a rank");
    const list = el("div", { class: "choice-list", "data-count": buttons.length }, buttons);
    const panel = el(
      "div",
      { class: `picker ${suits.length ? "suit" : "rank"}-picker`, role: "dialog", "aria-label": title },
      el(
        "p",
        {},
        el("b", {}, title),
        roundButton(gettext("Cancel"), () => this.cancel(), "quiet", "close"),
      ),
      list,
    );
    list.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: buttons.length - 1, ArrowRight: 1 }[event.key];
      const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      if (step) buttons[(at + step) % buttons.length].focus();
    });
    board.parts.felt.append(panel);
    (buttons.find((button) => button.classList.contains("marked")) ?? buttons[0]).focus();
    return new Promise((resolve) => {
      this.#answer = (choice) => {
        this.#answer = null;
        const raised = board.hand.selected.pop();
        if (panel.contains(document.activeElement)) (raised?.button ?? board.parts.root).focus();
        panel.remove();
        resolve(choice);
      };
    });
  }

  /** @param {string} value @param {Node | string} sign @param {string} name */
  #choice(value, sign, name) {
    const { hinted } = this.board;
    const look = value === (hinted?.suit ?? hinted?.rank) ? "button choice marked" : "button choice";
    return el(
      "button",
      { type: "button", class: look, "data-asks": value, onclick: () => this.#answer?.(value) },
      el("span", { "aria-hidden": true }, sign),
      el("small", {}, name),
    );
  }
}
