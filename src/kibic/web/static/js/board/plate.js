// A player's place at the table: their name, the cards they hold, and what is worth knowing about them.

import { cardName, rankMark, suitIcon } from "../common/cards.js";
import { el, icon } from "../common/dom.js";
import { face } from "../common/faces.js";
import { gettext, ngettext } from "../common/i18n.js";
import { inOrder } from "./hand-order.js";
import { paint } from "./paint.js";

/** @typedef {{kind: string, text: string}} Badge */

const MOST_BACKS = 7;
// A flag, or a character with its accents and whatever an emoji joins to it. Firefox 115 has no Intl.Segmenter.
const FIRST_LETTER = /\p{RI}{2}|[^\p{DI}\s](?:[\p{M}\p{EMod}\u{E0020}-\u{E007F}]|\u200d\p{ExtPict})*/u;

/** @param {number} seat */
export const newPlate = (seat) => el("div", { class: "seat", "data-seat": String(seat), role: "group" });

/** @param {HTMLElement} plate @param {import("./board.js").Board} board @param {number} seat @param {Badge[]} badges */
export function paintPlate(plate, board, seat, badges) {
  const { view } = board;
  const occupant = board.table.seats?.[seat];
  const name = board.nameOf(seat);
  const count = view.hand_sizes[seat];
  const shown = [...badges, ...absence(occupant, view.is_over)];
  if (view.is_over && view.winners.includes(seat))
    shown.splice(0, shown.length, { kind: "won", text: gettext("Winner") });
  const faces = seat === view.seat ? undefined : view.hands?.[seat];
  const hinted = seat === view.to_move ? board.hintedCards : [];
  plate.classList.toggle("to-move", view.to_move === seat);
  plate.classList.toggle("own", view.seat === seat);
  plate.classList.toggle("badged", shown.length > 0);
  plate.classList.toggle(
    "count-told",
    shown.some(({ kind }) => ["call", "waiting", "won"].includes(kind)),
  );
  plate.setAttribute("aria-label", name);
  paint(
    plate,
    [name, occupant?.kind, occupant?.chair, occupant?.face, count, shown, faces, faces && hinted],
    () => [
      avatar(occupant, seat),
      el("span", { class: "seat-name", title: name }, name),
      el(
        "span",
        {
          class: "held",
          role: "img",
          "aria-label": ngettext("{count} card", "{count} cards", count, { count }),
        },
        el("span", { class: "backs" }, ...Array.from({ length: Math.min(count, MOST_BACKS) }, () => el("i"))),
        el("b", {}, String(count)),
      ),
      el(
        "span",
        { class: "badges" },
        ...shown.map(({ kind, text }) => el("span", { class: `tag tag-${kind}` }, text)),
      ),
      faces && openHand(faces, hinted),
    ],
  );
}

/** A medallion: a person's or a bot's face, else an initial, or a cup for a program. @param {import("./types.js").Seat | undefined} occupant @param {number} seat */
export function avatar(occupant, seat) {
  const look = `avatar hue-${(occupant?.chair ?? seat) % 6}`;
  if (occupant?.kind === "bot") {
    const bot = el("span", { class: `${look} bot-face`, role: "img", "aria-label": gettext("Bot") });
    // art/faces.svg has five faces to a row, in the order of the bots' names.
    const chair = occupant.chair ?? seat;
    bot.style.backgroundPosition = `${(chair % 5) * 25}% ${(Math.floor(chair / 5) * 100) / 3}%`;
    return bot;
  }
  if (occupant?.kind === "program") {
    return el("span", { class: look, role: "img", "aria-label": gettext("Bot") }, icon("cup"));
  }
  if (occupant?.face) return face(occupant.face, occupant.chair ?? seat);
  const initial = occupant?.name?.match(FIRST_LETTER)?.[0];
  return el("span", { class: look, "aria-hidden": true }, initial?.toUpperCase() ?? icon("user"));
}

/** A card cut down to its corner. @param {string} code @param {string} [label] */
export function tile(code, label = cardName(code)) {
  return el(
    "span",
    { class: `tile ink-${code[1]}`, role: "img", "aria-label": label },
    el("b", {}, rankMark(code[0])),
    code[1] ? suitIcon(code[1]) : "",
  );
}

/** @param {string[]} codes @param {string[]} hinted */
function openHand(codes, hinted) {
  const tiles = [...codes].sort(inOrder("suit")).map((code) => {
    const face = tile(code);
    face.classList.toggle("hinted", hinted.includes(code));
    return face;
  });
  return el("span", { class: "open-hand" }, ...tiles);
}

/** @param {import("./types.js").Seat | undefined} occupant @param {boolean} isOver @returns {Badge[]} */
function absence(occupant, isOver) {
  if (isOver || !occupant || occupant.kind === "bot") return [];
  if (occupant.covered) return [{ kind: "away", text: gettext("Bot covers") }];
  return occupant.online === false ? [{ kind: "away", text: gettext("Away") }] : [];
}
