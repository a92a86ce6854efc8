// A rating match by match, among the bots' fixed ones.

import { longDate, shortDate } from "../common/dates.js";
import { el, svg } from "../common/dom.js";
import { LEVELS, levelName } from "../common/games.js";
import { gettext, ngettext } from "../common/i18n.js";

/** @import {Wire} from "../board/types.js" */

// A few points either way must not look like a cliff.
const LEAST_RANGE = 120;
// Of the graph's height. Labels that are closer would overlap.
const LABEL_SHARE = 11;

/**
 * The lowest and highest rating to draw, and the levels between them that have room for a label.
 * @param {number[]} values @param {Record<string, number>} bots
 */
export function graphRange(values, bots) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max((LEAST_RANGE - (most - least)) / 2, (most - least) / 8);
  const [low, high] = [least - margin, most + margin];
  /** @param {number} rating @returns {number} the percentage from the top */
  const depth = (rating) => (100 * (high - rating)) / (high - low);
  /** @type {[string, number][]} */
  const levels = [];
  for (const [level, rating] of Object.entries(bots).reverse()) {
    const above = levels.length ? depth(levels[levels.length - 1][1]) : -LABEL_SHARE;
    if (depth(rating) - above >= LABEL_SHARE && rating > low) levels.push([level, rating]);
  }
  return { depth, levels };
}

/** What stands under the graph's two ends. One day is not named twice. @param {number} first @param {number} last */
function endLabels(first, last) {
  const isOneDay = longDate(first) === longDate(last);
  return [shortDate(first), isOneDay ? "" : shortDate(last)];
}

/** @param {Wire["RatingStep"][]} steps @param {number} now @param {Record<string, number>} bots */
export function ratingGraph(steps, now, bots) {
  // After two players were merged, the rating is not what the last match left.
  const values = [steps[0].before, ...steps.slice(0, -1).map((step) => step.after), now];
  const offered = Object.fromEntries(LEVELS.map((level) => [level, bots[level]]));
  const { depth, levels } = graphRange(values, offered);
  const points = values.map((value, n) => `${(100 * n) / steps.length},${depth(value)}`).join(" ");
  const figures = { first: values[0], last: now, best: Math.max(...values) };
  const summary =
    steps.length === 1
      ? gettext("Your last match took your rating from {first} to {last}.", figures)
      : ngettext(
          "In {n} match your rating went from {first} to {last}. Its highest was {best}.",
          "In the last {n} matches your rating went from {first} to {last}. Its highest was {best}.",
          steps.length,
          figures,
        );
  /** @param {HTMLElement} mark @param {number} rating */
  const placed = (mark, rating) => {
    mark.style.top = `${depth(rating)}%`;
    return mark;
  };
  const plot = el(
    "div",
    { class: "plot", "aria-hidden": true },
    levels.map(([level, rating]) =>
      placed(el("div", { class: "level" }, el("span", {}, `${levelName(level)} ${rating}`)), rating),
    ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { points: `0,100 ${points} 100,100` }),
      svg("polyline", { points }),
    ),
    placed(el("i"), now),
  );
  const days = endLabels(steps[0].at, steps[steps.length - 1].at).map((label) => el("span", {}, label));
  return el(
    "figure",
    { class: "rating-graph" },
    plot,
    el("div", { class: "days note", "aria-hidden": true }, days),
    el("figcaption", { class: "note" }, summary),
  );
}
