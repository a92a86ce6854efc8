// Cards as elements and in words, by the French pack (art/pack.svg) or the Hungarian (art/tell.svg).
// Both use the same letters: J is the under and Q the over; S is leaves, C acorns and D bells.

import { url } from "./api.js";
import { el, svg } from "./dom.js";
import { gettext, pgettext } from "./i18n.js";
import { pause } from "./pause.js";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];

let pack = "french";
const isTell = () => pack === "hungarian";

/**
 * Draws and names cards by this pack from now on. Cards that are already made stay as they are.
 * @param {string} [name] "french" or "hungarian", as in a table's rules
 */
export function usePack(name = "french") {
  pack = name;
}

/**
 * What `make` returns, with its cards drawn and named by this pack, whichever the page uses.
 * @template T @param {string | null | undefined} name @param {() => T} make must not wait
 */
export function withPack(name, make) {
  const before = pack;
  pack = name ?? before;
  try {
    return make();
  } finally {
    pack = before;
  }
}

/** Resolves once the French drawings and the back are in the page. Cards made earlier fill in by themselves. */
export const packReady = loadDrawings("/static/art/pack.svg");

/** @type {Promise<void> | undefined} */
let tellLoading;

/** Fetches the Hungarian drawings, once. Drawing any of them does so too. */
export function loadTellPack() {
  tellLoading ??= loadDrawings("/static/art/tell.svg");
  return tellLoading;
}

/** @param {string} path @returns {Promise<void>} */
async function loadDrawings(path) {
  const source = await fetch(url(path))
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (source === null) {
    await pause(2000);
    return loadDrawings(path);
  }
  // Inlined, since not every browser follows clip paths and patterns into another document.
  const drawings = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  document.body.append(el("div", { class: "pack", "aria-hidden": true }, drawings));
}

/** @param {string} suit */
export function suitName(suit) {
  /** @type {Record<string, string>} */
  const names = isTell()
    ? {
        C: pgettext("Hungarian suit", "acorns"),
        D: pgettext("Hungarian suit", "bells"),
        H: pgettext("Hungarian suit", "hearts"),
        S: pgettext("Hungarian suit", "leaves"),
      }
    : {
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
    isTell() ? pgettext("rank", "under") : pgettext("rank", "jack"),
    isTell() ? pgettext("rank", "over") : pgettext("rank", "queen"),
    pgettext("rank", "king"),
  ][RANKS.indexOf(rank)];
}

/** @param {string} card */
export function cardName(card) {
  return gettext("{rank} of {suit}", { rank: rankName(card[0]), suit: suitName(card[1]) });
}

/** @type {Record<string, string>} */
const NUMERALS = { 7: "VII", 8: "VIII", 9: "IX", T: "X" };

/** A rank as short text: 10 and Q, or X and "over", since Hungarian courts have no letters. @param {string} rank */
function rankLabel(rank) {
  if (isTell()) return NUMERALS[rank] ?? rankName(rank);
  return rank === "T" ? "10" : rank;
}

/** A rank as a card's corner shows it, about one letter wide. @param {string} rank */
export function rankMark(rank) {
  if (!isTell()) return rankLabel(rank);
  return svg("svg", { class: "rank", viewBox: "-56 -56 112 112", "aria-hidden": true }, tell(`rank-${rank}`));
}

/** @param {string} suit */
export function suitIcon(suit) {
  const named = { role: "img", "aria-label": suitName(suit), "data-suit": suit };
  const sign = (isTell() ? tell : drawing)(`pip-${suit}`);
  return svg("svg", { class: "suit", viewBox: "-56 -56 112 112", "data-pack": pack, ...named }, sign);
}

/** A card small enough to stand in a sentence. @param {string} card */
export function cardChip(card) {
  const named = { role: "img", "aria-label": cardName(card), "data-pack": pack };
  return el(
    "span",
    { class: `chip ink-${card[1]}`, ...named },
    el("b", {}, rankLabel(card[0])),
    suitIcon(card[1]),
  );
}

/** @param {string} id @param {string} [transform] */
function drawing(id, transform) {
  return svg("use", { href: `#${id}`, transform });
}

/** A drawing of the Hungarian pack. @param {string} id @param {string} [transform] */
function tell(id, transform) {
  loadTellPack();
  return drawing(`tell-${id}`, transform);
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

/** @param {string} card */
function smallTellFace(card) {
  const [rank, suit] = card;
  return [
    tell(`rank-${rank}`, "translate(74 86) scale(1.2)"),
    tell(`pip-${suit}`, "translate(74 240) scale(1.25)"),
    tell(`pip-${suit}`, "translate(194 286) scale(-.66)"),
  ];
}

/** @type {Record<string, Record<string, (card: string) => SVGElement[]>>} */
const FACES = {
  french: { "full-face": fullFace, "small-face": smallFace },
  hungarian: { "full-face": (card) => [tell(card)], "small-face": smallTellFace },
};

/** Drawn rather than a background, for the sake of forced dark modes: see cards.css. */
function paper() {
  return svg("rect", { class: "paper", width: 250, height: 350, rx: 17.5 });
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
    const face = FACES[target.getAttribute("data-pack") ?? ""][size];
    canvas.replaceChildren(paper(), ...face(target.getAttribute("data-card") ?? ""));
  }
});

/** A card, or a back for null. @param {string | null} card */
export function cardElement(card) {
  const name = card ? cardName(card) : gettext("face-down card");
  const canvas = { viewBox: "0 0 250 350", fill: "currentColor", "aria-hidden": true };
  const element = el(
    "span",
    {
      class: card ? "card" : "card back",
      "data-card": card,
      "data-pack": pack,
      role: "img",
      "aria-label": name,
    },
    svg("svg", canvas, paper(), !card && drawing("card-back")),
  );
  if (card) faces.observe(element);
  return element;
}
