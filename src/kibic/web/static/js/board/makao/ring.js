// The Makaó felt: seats round the edge, counter-clockwise from the viewer's, and the piles between them.

import { rankMark, rankName, suitIcon, suitName } from "../../common/cards.js";
import { el, svg } from "../../common/dom.js";
import { gettext, pgettext } from "../../common/i18n.js";
import { plain } from "../../common/numbers.js";
import { measure } from "../measure.js";
import { paint } from "../paint.js";
import { newPlate, paintPlate } from "../plate.js";

/** @import {Badge} from "../plate.js" */
/** @import {View} from "./types.js" */

// The room that a full-size plate takes.
const PLATE = { width: 124, height: 112 };
// With less height than this for each, plates keep to two lines.
const DENSE_HEIGHT = 62;
// With less than this, as under a banner, those at the sides keep to one.
const FLAT_HEIGHT = 31;
// Two arrows that chase each other counter-clockwise.
const ARROWS = "M20 9A8.5 8.5 0 0 0 4 9M3 4l1 5 5-1M4 15a8.5 8.5 0 0 0 16 0M21 20l-1-5-5 1";

export class Ring {
  /** @type {HTMLElement[]} */
  #plates = [];
  #demands = el("div", { class: "demands" });
  #deal = el("span");
  #direction = svg(
    "svg",
    { class: "direction", viewBox: "0 0 24 24", role: "img" },
    svg("path", { d: ARROWS }),
  );
  #course = el("div", { class: "course" }, this.#deal, this.#direction);
  #element = el("div", { class: "ring" });

  /** @param {import("./types.js").Board} board @param {HTMLElement} ruleSet The button that names the rules. */
  constructor(board, ruleSet) {
    this.ruleSet = ruleSet;
    this.board = board;
    this.centre = el("div", { class: "centre" }, this.#demands, board.piles.element, board.log.latest);
    board.parts.felt.append(this.#element);
    measure(this.centre, "centre");
  }

  /** @param {Set<number>} called The seats that were heard to call. */
  render(called) {
    const { board } = this;
    const { view } = board;
    const { isCrowded, isDense } = this.#seat(view);
    for (const [seat, plate] of this.#plates.entries())
      paintPlate(plate, board, seat, [
        ...badges(view, seat, isCrowded, called.has(seat)),
        ...total(view, seat, isDense && seat !== (view.seat ?? 0)),
      ]);
    this.#renderCourse(view);
    paint(this.#demands, [view.suit, view.rank, view.penalty], () => [
      view.suit &&
        request(`ink-${view.suit}`, suitIcon(view.suit), gettext("Suit asked for"), suitName(view.suit)),
      view.rank && request("", rankMark(view.rank), gettext("Rank asked for"), rankName(view.rank)),
      view.penalty > 0 &&
        el(
          "p",
          { class: "demand penalty" },
          el("b", {}, `+${view.penalty}`),
          el("small", {}, gettext("Penalty cards")),
        ),
    ]);
  }

  /** Which deal this is, and which way play goes. @param {View} view */
  #renderCourse({ deal, rules, direction, players }) {
    const deals = Number(rules.deals ?? 0);
    const count = deal && deals > 0 && gettext("Deal {deal}/{deals}", { deal, deals });
    paint(this.#deal, count, () => [count || ""]);
    const isClockwise = direction === -1;
    const way = isClockwise ? gettext("Play goes clockwise") : gettext("Play goes counter-clockwise");
    this.#direction.classList.toggle("clockwise", isClockwise);
    this.#direction.setAttribute("aria-label", way);
    this.#direction.toggleAttribute("hidden", players === 2);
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
      height < (each ? 380 : 340);
    this.#element.classList.toggle("crowded", isCrowded);
    const isDense = each > 1 && height / (each + 2) < DENSE_HEIGHT;
    this.#element.classList.toggle("dense", isDense);
    this.#element.classList.toggle("flat", each > 1 && height / (each + 2) < FLAT_HEIGHT);
    this.#element.classList.toggle("revealed", Boolean(this.board.view.hands));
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
        el("div", { class: "edge close" }, this.ruleSet, this.#plates[own], this.#course),
      ];
    });
    return { isCrowded, isDense };
  }
}

/**
 * @param {View} view @param {number} seat @param {boolean} isBrief
 * @param {boolean} hasCalled
 * @returns {Badge[]}
 */
function badges(view, seat, isBrief, hasCalled) {
  // In a match for points, going out of a deal gives no place.
  const place = view.totals ? 0 : view.finished.indexOf(seat) + 1;
  if (place) return [{ kind: "won", text: gettext("Place {place}", { place }) }];
  if (view.is_over || view.top === null) return [];
  const isToMove = view.to_move === seat;
  if (view.skips.includes(seat))
    return [{ kind: "skip", text: isBrief ? gettext("Skips") : gettext("Misses a turn") }];
  if (view.stopped && isToMove) return [{ kind: "skip", text: pgettext("effect", "Stop!") }];
  if (view.hand_sizes[seat] === 1 && hasCalled) return [{ kind: "call", text: gettext("Makaó!") }];
  return view.hand_sizes[seat] === 0 && !isToMove && view.rules.last_round !== false
    ? [{ kind: "waiting", text: isBrief ? gettext("Waiting") : gettext("Last round") }]
    : [];
}

/** @param {View} view @param {number} seat @param {boolean} isBrief @returns {Badge[]} */
function total({ totals }, seat, isBrief) {
  if (!totals) return [];
  const points = plain(totals[seat]);
  return [{ kind: "total", text: isBrief ? points : pgettext("makao", "{points} pts", { points }) }];
}

/** @param {string} ink @param {Node | string} sign @param {string} label @param {string} name */
function request(ink, sign, label, name) {
  return el(
    "p",
    { class: `demand asked ${ink}` },
    el("i", { "aria-hidden": true }, sign),
    el("span", {}, el("small", {}, label), el("b", {}, name)),
  );
}
