import { clearestSpot } from "../board/clear-spot.js";
import { el } from "../common/dom.js";

const WORTH_SEEING = ".seat-name, .held, .tag, .total b, .meld, .stack, .demand, .bubble[style]";

/** @type {WeakMap<Element, HTMLElement>} */
const showing = new WeakMap();

/** A few words beside a seat, for a few seconds. The chat has them too, so screen readers skip these.
 * @param {import("../board/board.js").Board} board @param {number | null} seat @param {string} words */
export function bubble(board, seat, words) {
  const { felt } = board.parts;
  const plate = seat === null ? felt : board.plateOf(seat);
  const speech = el("p", { class: "bubble", "aria-hidden": true }, words);
  showing.get(plate)?.remove();
  showing.set(plate, speech);
  felt.append(speech);
  const area = felt.getBoundingClientRect();
  const middle = new DOMRect(area.left + area.width / 2, area.top + area.height / 2);
  const name = plate === felt ? middle : (plate.querySelector(".avatar") ?? plate).getBoundingClientRect();
  const size = { width: speech.offsetWidth, height: speech.offsetHeight };
  const obstacles = [...felt.querySelectorAll(WORTH_SEEING)].map((one) => one.getBoundingClientRect());
  const { left, top } = clearestSpot(size, name, area, obstacles);
  speech.style.left = `${left - area.left}px`;
  speech.style.top = `${top - area.top}px`;
  setTimeout(() => speech.remove(), 3000 + 40 * words.length);
}
