// Each player's winning chances through the game. The viewer's own are filled in.

import { seatName } from "../board/names.js";
import { el, svg } from "../common/dom.js";
import { gettext, language } from "../common/i18n.js";
import { inHundredths } from "../common/numbers.js";
import { mainHolders } from "./holders.js";

/** @import {Playback} from "./playback.js" */
/** @import {Review} from "./types.js" */

// More lines than this cannot be told apart, so at a larger table only the winners' stand out.
const MOST_INKS = 5;
// In hundredths of the plot. Marks that would cover one another are stacked.
const MARK = { width: 9, height: 17 };
const percent = new Intl.NumberFormat(language, { style: "percent" });

/** @param {Review} review @param {Playback} playback */
export function chanceGraph({ graph, measure, mistakes }, playback) {
  const { match, seat: own } = playback;
  const others = [...match.seats.keys()].filter((seat) => seat !== own);
  const inked = others.length <= MOST_INKS ? others : others.filter((seat) => match.winners.includes(seat));
  const inkOf = (/** @type {number} */ seat) =>
    seat === own ? "ink-own" : inked.includes(seat) ? `ink-${inked.indexOf(seat)}` : "ink-faint";
  const across = (/** @type {number} */ ply) => (100 * ply) / Math.max(1, match.moves);
  const points = (/** @type {number} */ seat) =>
    graph.map(([ply, chances]) => `${across(ply)},${100 - 100 * chances[seat]}`).join(" ");

  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { class: "area", points: `0,100 ${points(own)} 100,100` }),
    svg("path", {
      class: "grid",
      d: `M0 50H100${match.deals.map((ply) => `M${across(ply)} 0V100`).join("")}`,
    }),
    [...others, own].map((seat) => svg("polyline", { class: inkOf(seat), points: points(seat) })),
  );
  /** @type {[number, number][]} */
  const taken = [];
  const marks = mistakes.map(({ ply }, rank) => {
    const mark = el("span", { class: "rank-mark" }, rank + 1);
    const x = across(ply);
    const onLine = 100 * chancesAt(graph, ply)[own];
    const isFree = (/** @type {number} */ height) =>
      height >= 0 &&
      height <= 100 &&
      taken.every(
        ([left, up]) => Math.abs(left - x) >= MARK.width || Math.abs(up - height) > MARK.height - 1,
      );
    const y = [0, -1, 1, -2, 2].map((step) => onLine + step * MARK.height).find(isFree) ?? onLine;
    taken.push([x, y]);
    Object.assign(mark.style, { left: `${x}%`, bottom: `${y}%` });
    return mark;
  });
  const cursor = el("span", { class: "cursor" });
  const label =
    measure === "deal"
      ? gettext("A graph of prospects in each deal. The list below gives them for the move shown.")
      : gettext("A graph of winning chances. The list below gives them for the move shown.");
  const plot = el("div", { class: "plot", role: "img", "aria-label": label }, drawing, cursor, marks);
  /** @param {MouseEvent} event */
  const point = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    playback.go(Math.round((match.moves * (event.clientX - left)) / width));
  };
  plot.addEventListener("click", point);
  plot.addEventListener("pointermove", (event) => event.buttons === 1 && point(event));

  const listed = [own, ...inked, ...others.filter((seat) => !inked.includes(seat))];
  const figures = listed.map(() => el("b"));
  const legend = listed.map((seat, row) => {
    const key = svg(
      "svg",
      { viewBox: "0 0 22 4", "aria-hidden": true },
      svg("polyline", { class: inkOf(seat), points: "0,2 22,2" }),
    );
    return el("li", {}, key, el("span", {}, seatName(mainHolders(match), seat)), figures[row]);
  });
  const scale = [1, 0.5, 0].map((chance) => el("span", {}, percent.format(chance)));
  const element = el(
    "div",
    { class: "chance-graph" },
    el("div", { class: "scale", "aria-hidden": true }, scale),
    plot,
    el("ul", { class: "legend" }, legend),
  );
  const follow = () => {
    const chances = inHundredths(chancesAt(graph, playback.ply));
    cursor.style.left = `${across(playback.ply)}%`;
    for (const [row, seat] of listed.entries()) figures[row].textContent = percent.format(chances[seat]);
  };
  follow();
  return { element, follow };
}

/** As the lines show them: straight between two measured moves. @param {Review["graph"]} graph @param {number} ply */
function chancesAt(graph, ply) {
  const next = Math.max(
    0,
    graph.findIndex(([at]) => at >= ply),
  );
  const [[from, before], [to, after]] = [graph[Math.max(0, next - 1)], graph[next]];
  const way = to === from ? 1 : (ply - from) / (to - from);
  return after.map((chance, seat) => before[seat] + way * (chance - before[seat]));
}
