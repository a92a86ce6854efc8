// The Makaó felt: seats round the edge, counter-clockwise from the viewer's, and the piles between them.

import { suitIcon, suitName } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { gettext } from "../../common/i18n.js";
import { measure } from "../measure.js";
import { paint } from "../paint.js";
import { newPlate, paintPlate } from "../plate.js";

/** @import {View} from "./types.js" */

// The room that a full-size plate takes.
const PLATE = { width: 124, height: 112 };

export class Ring {
  /** A seat that is down to one card, but has not called. @type {number | null} */
  silent = null;
  /** @type {HTMLElement[]} */
  #plates = [];
  #demands = el("div", { class: "demands" });
  #element = el("div", { class: "ring" });

  /** @param {import("./types.js").Board} board */
  constructor(board) {
    this.board = board;
    this.centre = el("div", { class: "centre" }, this.#demands, board.piles.element, board.log.latest);
    board.parts.felt.append(this.#element);
    measure(this.centre, "centre");
  }

  render() {
    const { board } = this;
    const { view } = board;
    const isCrowded = this.#seat(view);
    for (const [seat, plate] of this.#plates.entries())
      paintPlate(plate, board, seat, seat === this.silent ? [] : badges(view, seat, isCrowded));
    paint(this.#demands, [view.suit, view.penalty], () => [
      view.suit &&
        el(
          "p",
          { class: `demand asked ink-${view.suit}` },
          el("i", { "aria-hidden": true }, suitIcon(view.suit)),
          el("span", {}, el("small", {}, gettext("Suit asked for")), el("b", {}, suitName(view.suit))),
        ),
      view.penalty > 0 &&
        el(
          "p",
          { class: "demand penalty" },
          el("b", {}, `+${view.penalty}`),
          el("small", {}, gettext("Penalty cards")),
        ),
    ]);
  }

  /** Shares the seats out among the edges, and says whether they must be small. @param {View} view */
  #seat(view) {
    const { width, height } = this.board.feltSize;
    const others = view.players - 1;
    const across = width / PLATE.width;
    const down = (height - PLATE.height) / PLATE.height;
    const side = others < 3 ? 0 : Math.round((others * down) / (across + 2 * down) - 0.05);
    const mostAcross = Math.floor(width / 68);
    const each = Math.min(
      (others - 1) >> 1,
      Math.max(side, Math.ceil((others - mostAcross) / 2), others > 2 ? 1 : 0),
    );
    const isCrowded =
      each > Math.max(1, down - 0.6) ||
      others - 2 * each > Math.max(3, across) ||
      height < (each ? 380 : 300);
    this.#element.classList.toggle("crowded", isCrowded);
    this.#element.classList.toggle("roomy", each === 0 && !isCrowded);
    this.#element.classList.toggle("three-a-side", each <= 3 && others - 2 * each <= 3);
    paint(this.#element, [view.players, view.seat, each], () => {
      this.#plates = view.hand_sizes.map((_, seat) => newPlate(seat));
      const own = view.seat ?? 0;
      const round = [...this.#plates.slice(own + 1), ...this.#plates.slice(0, own)];
      return [
        this.centre,
        el("div", { class: "edge right" }, ...round.slice(0, each)),
        el("div", { class: "edge far" }, ...round.slice(each, others - each)),
        el("div", { class: "edge left" }, ...round.slice(others - each)),
        el("div", { class: "edge close" }, this.#plates[own]),
      ];
    });
    return isCrowded;
  }
}

/** @param {View} view @param {number} seat @param {boolean} isBrief @returns {import("../plate.js").Badge[]} */
function badges(view, seat, isBrief) {
  const place = view.finished.indexOf(seat) + 1;
  if (place) return [{ kind: "won", text: gettext("Place {place}", { place }) }];
  if (view.is_over) return [];
  if (view.skips.includes(seat))
    return [{ kind: "skip", text: isBrief ? gettext("Skips") : gettext("Misses a turn") }];
  if (view.hand_sizes[seat] === 1) return [{ kind: "call", text: gettext("Makaó!") }];
  const isDealing = view.top === null;
  return view.hand_sizes[seat] === 0 && !isDealing
    ? [{ kind: "waiting", text: isBrief ? gettext("Waiting") : gettext("Waiting to win") }]
    : [];
}
