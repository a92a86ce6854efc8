import { suitIcon } from "../common/cards.js";
import { el } from "../common/dom.js";
import { motionWanted } from "./flight.js";
import { sound } from "./sounds.js";

const PIECES = 36;

/** Marks the end of a game; for the winner, it rains suits. @param {HTMLElement} area @param {boolean} hasWon */
export function celebrate(area, hasWon) {
  sound(hasWon ? "win" : "turn");
  if (!hasWon || !motionWanted()) return;
  const shower = el("div", { class: "shower", "aria-hidden": "true" });
  area.append(shower);
  for (let piece = 0; piece < PIECES; piece++) {
    const suit = el("span", {}, suitIcon("SHCD"[piece % 4]));
    suit.style.left = `${Math.random() * 100}%`;
    shower.append(suit);
    const fall = `translate(${Math.random() * 120 - 60}px, ${area.clientHeight + 80}px)`;
    suit.animate(
      { transform: ["none", `${fall} rotate(${Math.random() * 720 - 360}deg)`] },
      { duration: 1500 + Math.random() * 700, delay: Math.random() * 600, easing: "ease-in" },
    );
  }
  setTimeout(() => shower.remove(), 2800);
}
