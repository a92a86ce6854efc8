// The small signs for what a card does: on the card, in the legend, and over a seat when it happens.

import { el, svg } from "../../common/dom.js";

/** @import {Power} from "./types.js" */

/** Strokes in a square of 24. @type {Record<string, string>} */
const SIGNS = {
  back: "M10 4 4 10l6 6M4 10h10a5 5 0 0 1 0 10",
  suit: "M12 3l3 3-3 3-3-3zM12 15l3 3-3 3-3-3zM6 9l3 3-3 3-3-3zM18 9l3 3-3 3-3-3z",
  wild: "M12 3l2.6 6 6.4.6-4.9 4.3 1.5 6.3-5.6-3.3-5.6 3.3 1.5-6.3L3 9.6 9.4 9z",
  rank: "M7 8a5 5 0 1 1 7.5 4.3C13 13.2 12 14 12 16M12 21v.1",
  skip: "M12 3a9 9 0 1 0 .01 0zM6 18 18 6",
  stop: "M8.5 3h7L21 8.5v7L15.5 21h-7L3 15.5v-7zM8 12h8",
  reverse: "M4 7h16M16 3l4 4-4 4M20 17H4M8 13l-4 4 4 4",
  again: "M20 13a8 8 0 1 1-2.5-6.8L20 9M20 3v6h-6",
};

/** @param {{kind: string, count: number}} power */
export function powerMark({ kind, count }) {
  const sign = kind === "draw" ? "+" : svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: SIGNS[kind] }));
  return el("span", { class: `power-mark power-${kind}`, "aria-hidden": true }, sign, count > 0 && count);
}

/** Gives a card's face its mark, or takes it off. @param {Element | null} face @param {Power | undefined} power */
export function markFace(face, power) {
  const mark = face?.querySelector(".power-mark");
  if (power && !mark) face?.append(powerMark(power));
  else if (!power) mark?.remove();
}
