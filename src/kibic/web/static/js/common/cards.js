// Cards as elements and in words. The drawings are in art/pack.svg; this lays them out on a card.

import { url } from "./api.js";
import { el, svg } from "./dom.js";
import { gettext, pgettext } from "./i18n.js";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];

/** Resolves once the drawings are in the page. Cards made earlier fill in by themselves. */
export const packReady = loadPack();

/** @returns {Promise<void>} */
async function loadPack() {
  const source = await fetch(url("/static/art/pack.svg"))
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (source === null) {
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return loadPack();
  }
  // Inlined, since not every browser follows clip paths and patterns into another document.
  const pack = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  document.body.append(el("div", { class: "pack", "aria-hidden": true }, pack));
}

/** @param {string} suit */
export function suitName(suit) {
  /** @type {Record<string, string>} */
  const names = {
    C: pgettext("suit", "clubs"),
    D: pgettext("suit", "diamonds"),
    H: pgettext("suit", "hearts"),
    S: pgettext("suit", "spades"),
  };
  return names[suit];
}

/** @param {string} rank */
export function rankName(rank) {
  return [
    pgettext("rank", "ace"),
    pgettext("rank", "two"),
    pgettext("rank", "three"),
    pgettext("rank", "four"),
    pgettext("rank", "five"),
    pgettext("rank", "six"),
    pgettext("rank", "seven"),
    pgettext("rank", "eight"),
    pgettext("rank", "nine"),
    pgettext("rank", "ten"),
    pgettext("rank", "jack"),
    pgettext("rank", "queen"),
    pgettext("rank", "king"),
  ][RANKS.indexOf(rank)];
}

/** @param {string} card */
export function cardName(card) {
  return gettext("{rank} of {suit}", { rank: rankName(card[0]), suit: suitName(card[1]) });
}

/** The rank as a card's corner shows it. @param {string} rank */
export function rankLabel(rank) {
  return rank === "T" ? "10" : rank;
}

/** @param {string} suit */
export function suitIcon(suit) {
  const named = { role: "img", "aria-label": suitName(suit), "data-suit": suit };
  return svg("svg", { class: "suit", viewBox: "-56 -56 112 112", ...named }, drawing(`pip-${suit}`));
}

/** @param {string} id @param {string} [transform] */
function drawing(id, transform) {
  return svg("use", { href: `#${id}`, transform });
}

// A card is 250 by 350. Pips stand in three columns; those below the middle are upside down.
const [LEFT, MIDDLE, RIGHT] = [-1, 0, 1];
/** @param {...number} rows from -1 at the top to 1 at the bottom */
const sides = (...rows) => rows.flatMap((row) => [LEFT, RIGHT].map((column) => [column, row]));
/** @param {...number} rows */
const middle = (...rows) => rows.map((row) => [MIDDLE, row]);

/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/** A figure and its twin upside down, joined by a clasp. @param {string} card */
function court(card) {
  /** @param {string} transform */
  const figure = (transform) =>
    svg("g", { class: "court", transform, "clip-path": "url(#court-window)" }, drawing(`court-${card}`));
  return [
    figure("translate(153 86)"),
    figure("translate(97 264) scale(-1)"),
    drawing("court-frame"),
    drawing(`pip-${card[1]}`, "translate(125 175) scale(.16)"),
  ];
}

/** @param {string} card */
function picture(card) {
  const [rank, suit] = card;
  if (rank === "A") return [drawing("wreath"), drawing(`pip-${suit}`, "translate(125 175) scale(.82)")];
  if (!(rank in PIPS)) return court(card);
  const count = PIPS[rank].length;
  const [size, reach] = count < 4 ? [0.72, 102] : count < 9 ? [0.47, 112] : [0.42, 122];
  const pips = PIPS[rank].map(([column, row]) => {
    const place = `translate(${125 + 28 * column} ${175 + reach * row})`;
    return drawing(`pip-${suit}`, `${place} scale(${row > 0 ? -size : size})`);
  });
  return [drawing("pip-panel"), ...pips];
}

/** @param {string} card */
function fullFace(card) {
  const [rank, suit] = card;
  /** @param {string} [transform] */
  const index = (transform) =>
    svg(
      "g",
      { class: "index", transform },
      drawing(`rank-${rank}`, "translate(36 48) scale(.68)"),
      drawing(`pip-${suit}`, "translate(36 118) scale(.52)"),
    );
  return [...picture(card), index(), index("rotate(180 125 175)")];
}

/** A big rank over one pip, which reads with only the left half showing. @param {string} card */
function smallFace(card) {
  const [rank, suit] = card;
  return [
    drawing(`rank-${rank}`, "translate(72 86) scale(1.25)"),
    drawing(`pip-${suit}`, "translate(72 236) scale(1.14)"),
    drawing(`pip-${suit}`, "translate(194 290) scale(-.56)"),
  ];
}

const WIDEST_SMALL_CARD = 46;

// A face is drawn once its card's size is known, still before the paint: a court costs several times
// as much to draw as a small face, and a table can hold a hundred small cards.
const faces = new ResizeObserver((cards) => {
  for (const { target, contentRect } of cards) {
    const canvas = target.firstElementChild;
    const size = contentRect.width > WIDEST_SMALL_CARD ? "full-face" : "small-face";
    if (!canvas || contentRect.width === 0 || canvas.classList.contains(size)) continue;
    canvas.setAttribute("class", size);
    canvas.replaceChildren(
      ...(size === "full-face" ? fullFace : smallFace)(target.getAttribute("data-card") ?? ""),
    );
  }
});

/** A card, or a back for null. @param {string | null} card */
export function cardElement(card) {
  const name = card ? cardName(card) : gettext("face-down card");
  const canvas = { viewBox: "0 0 250 350", fill: "currentColor", "aria-hidden": true };
  const element = el(
    "span",
    { class: card ? "card" : "card back", "data-card": card, role: "img", "aria-label": name },
    svg("svg", canvas, !card && drawing("card-back")),
  );
  if (card) faces.observe(element);
  return element;
}
