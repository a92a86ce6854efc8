// The Fortuna felt: every player's melds and total, with the piles between the others and the viewer.

import { el } from "../../common/dom.js";
import { gettext } from "../../common/i18n.js";
import { plain } from "../../common/numbers.js";
import { hasChanged, paint } from "../paint.js";
import { newPlate, paintPlate } from "../plate.js";
import { laidCards, meldName } from "./melds.js";

/** @import {Meld, View} from "./types.js" */

// How wide a melded card's corner may be, in pixels. The largest sizes have room for the whole card.
const SIZES = [14, 15, 16, 18, 21, 23, 25, 28, 33, 39, 46];
const PACKED_BELOW = 18;
const TINY = 15;
const TIGHT = 23;
const WHOLE_CARDS = 33;

export class Spread {
  #fitted = "";
  /** @type {{area: HTMLElement, plate: HTMLElement, total: HTMLElement, melds: HTMLElement}[]} */
  #places = [];
  #element = el("div", { class: "spread" });
  #goal = el("p", { class: "goal" });

  /** @param {import("./types.js").Board} board @param {(index: number | null) => void} onMeld Gets null for an opponent's. */
  constructor(board, onMeld) {
    this.board = board;
    this.onMeld = onMeld;
    this.notes = el("div", { class: "notes" }, this.#goal, board.log.latest);
    board.parts.felt.append(this.#element);
  }

  /** @param {number} seat @param {number} index */
  meldElement(seat, index) {
    return /** @type {HTMLElement} */ (this.#places[seat].melds.children[index]);
  }

  /** @param {Set<number | null>} lit The viewer's melds that the selected cards can join. */
  render(lit) {
    const { board } = this;
    const { view } = board;
    paint(this.#element, [view.players, view.seat], () => this.#seat(view));
    paint(this.#goal, [view.deal, view.rules], () => [goal(view)]);
    this.#places.forEach(({ area, plate, total, melds }, seat) => {
      paintPlate(plate, board, seat, []);
      area.classList.toggle("to-move", view.to_move === seat);
      paint(total, view.totals[seat], () => totalOf(view, seat));
      const isOwn = seat === view.seat && Boolean(board.act);
      while (melds.children.length > view.melds[seat].length) melds.lastChild?.remove();
      view.melds[seat].forEach((meld, index) => {
        if (!melds.children[index]) melds.append(this.#newMeld(isOwn, index));
        const element = this.meldElement(seat, index);
        if (hasChanged(element, meld)) {
          element.replaceChildren(...laidCards(meld), el("b", { class: "meld-points" }, meld.points));
          element.setAttribute("aria-label", meldName(meld));
        }
        element.classList.toggle("lit", isOwn && lit.has(index));
        element.classList.toggle("hinted", seat === view.to_move && board.hinted?.index === index);
        if (isOwn) element.tabIndex = lit.has(index) ? 0 : -1;
      });
    });
    this.#fit();
  }

  /** Picks the largest size at which every meld is in sight. */
  #fit() {
    const { view, feltSize } = this.board;
    const lengths = view.melds.map((melds) => melds.map((meld) => meld.cards.length));
    // The style sheets learn the felt's size a frame later, and a fit made before then is wrong.
    const styled = this.board.parts.felt.style.cssText;
    const load = JSON.stringify([lengths, view.seat, view.hands, feltSize, styled]);
    if (load === this.#fitted) return;
    this.#fitted = load;
    const sizes = SIZES.filter((size) => size <= feltSize.width / 10 || size <= TIGHT);
    // Before they get too small to read, each player's melds move up beside the name.
    this.#element.classList.remove("packed");
    this.#element.classList.toggle("packed", !view.hands && !this.#fitsAt(PACKED_BELOW));
    let [low, high] = [0, sizes.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#fitsAt(sizes[middle])) low = middle;
      else high = middle - 1;
    }
    this.#element.classList.toggle("overfull", !this.#fitsAt(sizes[low]));
  }

  /** @param {number} size */
  #fitsAt(size) {
    const spread = this.#element;
    spread.classList.remove("overfull");
    spread.style.setProperty("--tile", `${size}px`);
    spread.classList.toggle("tight", size <= TIGHT);
    spread.classList.toggle("tiny", size <= TINY);
    spread.classList.toggle("whole-cards", size >= WHOLE_CARDS);
    return [...spread.querySelectorAll(".others, .own-area")].every(
      (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1,
    );
  }

  /** @param {boolean} isOwn @param {number} index */
  #newMeld(isOwn, index) {
    if (!isOwn) return el("div", { class: "meld", role: "img", onclick: () => this.onMeld(null) });
    const button = el("button", {
      type: "button",
      class: "meld",
      "data-drop": "meld",
      "data-index": String(index),
    });
    button.addEventListener("click", () => this.onMeld(index));
    return button;
  }

  /** @param {View} view */
  #seat(view) {
    this.#places = view.hand_sizes.map((_, seat) => {
      const plate = newPlate(seat);
      const total = el("div", { class: "total" });
      const melds = el("div", { class: "melds" });
      const area = el(
        "div",
        { class: "player-area", "data-drop": "opponent" },
        el("div", { class: "area-head" }, plate, total),
        melds,
      );
      return { area, plate, total, melds };
    });
    const areas = this.#places.map((place) => place.area);
    const own = view.seat ?? 0;
    const others = el(
      "div",
      { class: "others", tabindex: "0", role: "group", "aria-label": gettext("The other players") },
      ...areas.slice(own + 1),
      ...areas.slice(0, own),
    );
    others.dataset.count = String(view.players - 1);
    areas[own].classList.add("own-area");
    areas[own].dataset.drop = "area";
    if (view.seat !== null && this.board.act)
      this.#places[own].melds.dataset.empty = gettext("Your melds go here");
    return [others, this.board.piles.element, this.notes, areas[own]];
  }
}

/** @param {Pick<View, "rules" | "deal">} view */
function goal({ rules, deal }) {
  return rules.deals
    ? gettext("Deal {deal} of {deals}", { deal, deals: Number(rules.deals) })
    : gettext("Deal {deal} · playing to {target}", { deal, target: Number(rules.target) });
}

/** How far a total is on the way to the target. @param {number} total @param {View["rules"]} rules */
export function progress(total, rules) {
  const done = el("i");
  done.style.width = `${Math.min(100, Math.max(0, (100 * total) / Number(rules.target)))}%`;
  return rules.deals ? "" : el("span", { class: "way", "aria-hidden": "true" }, done);
}

/** @param {View} view @param {number} seat */
function totalOf(view, seat) {
  const total = view.totals[seat];
  return [el("small", {}, gettext("Total")), " ", el("b", {}, plain(total)), progress(total, view.rules)];
}
