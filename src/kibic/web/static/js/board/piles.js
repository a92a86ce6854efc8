import { cardElement, cardName } from "../common/cards.js";
import { el } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { draggable } from "./drag.js";
import { spotOf } from "./flight.js";
import { hasChanged } from "./paint.js";

/** The stock and the pile. */
export class Piles {
  stock = el("button", { type: "button", class: "stack stock" });
  pile = el("button", { type: "button", class: "stack pile", "data-drop": "pile" });
  element = el("div", { class: "piles" }, this.stock, this.pile);

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.stock.disabled = this.pile.disabled = !board.act;
    draggable(this.stock, null, (target) => target?.dataset.drop !== "pile" && this.draw());
    this.stock.addEventListener("click", () => this.draw());
    this.pile.addEventListener("click", () => board.screen.tapPile());
  }

  draw() {
    this.board.attempt("draw");
  }

  get stockSpot() {
    return spotOf(/** @type {Element} */ (this.stock.firstElementChild));
  }

  get pileSpot() {
    return spotOf(/** @type {Element} */ (this.pile.firstElementChild));
  }

  render() {
    const { view, hinted } = this.board;
    const { terms } = this.board.screen.words;
    paintStack(this.stock, null, view.stock_size, terms?.stock ?? gettext("Stock"));
    paintStack(this.pile, view.top, view.pile_size, terms?.pile ?? gettext("Pile"));
    this.stock.classList.toggle("hinted", hinted?.kind === "draw");
  }
}

/** @param {HTMLElement} stack @param {string | null} top @param {number} count @param {string} label */
function paintStack(stack, top, count, label) {
  if (!hasChanged(stack, [top, count])) return;
  stack.replaceChildren(
    el("span", { class: "face", "aria-hidden": "true" }, count > 0 ? cardElement(top) : ""),
    el("span", { class: "stack-label" }, `${label} `, el("b", {}, String(count))),
  );
  const size = ngettext("{count} card", "{count} cards", count, { count });
  stack.setAttribute("aria-label", [label, size, ...(top ? [cardName(top)] : [])].join(", "));
  stack.dataset.depth = String(count < 2 ? count : Math.min(3, 2 + Math.floor(count / 12)));
}
