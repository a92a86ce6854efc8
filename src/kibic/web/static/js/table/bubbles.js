import { el } from "../common/dom.js";

const MARGIN_PX = 6;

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
  const name = (plate === felt ? felt : (plate.querySelector(".seat-name") ?? plate)).getBoundingClientRect();
  /** @param {number} wanted @param {number} room */
  const within = (wanted, room) => `${Math.max(MARGIN_PX, Math.min(wanted, room - MARGIN_PX))}px`;
  const isLow = name.top - area.top > area.height / 2;
  const top = isLow ? name.top - speech.offsetHeight - MARGIN_PX : name.bottom + MARGIN_PX;
  speech.style.left = within(
    name.left + (name.width - speech.offsetWidth) / 2 - area.left,
    area.width - speech.offsetWidth,
  );
  speech.style.top = within(top - area.top, area.height - speech.offsetHeight);
  setTimeout(() => speech.remove(), 3000 + 40 * words.length);
}
