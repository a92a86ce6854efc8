import { cardElement } from "../common/cards.js";
import { el } from "../common/dom.js";
import { placeAt } from "./flight.js";

// An unsteady tap wanders a little, and must stay a tap.
const DRAG_PX = 18;

/**
 * Lets a card be dragged out of a button. A press that hardly moves is left to be a click.
 * @param {HTMLElement} source
 * @param {string | null} code
 * @param {(target: HTMLElement | null, spot: import("./flight.js").Spot) => void} onDrop
 *   Gets the element with `data-drop` under the pointer, if there is one.
 */
export function draggable(source, code, onDrop) {
  /** @type {{x: number, y: number, width: number} | null} */
  let press = null;
  /** @type {HTMLElement | null} */
  let ghost = null;
  let droppedAt = -Infinity;

  function end() {
    ghost?.remove();
    source.classList.remove("dragged");
    press = ghost = null;
  }

  source.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press = { x: event.clientX, y: event.clientY, width: source.firstElementChild?.clientWidth || 60 };
    source.setPointerCapture(event.pointerId);
  });
  source.addEventListener("pointermove", (event) => {
    if (!press) return;
    if (!ghost) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PX) return;
      ghost = el("div", { class: "flying", "aria-hidden": "true" }, cardElement(code));
      ghost.style.width = `${press.width}px`;
      source.classList.add("dragged");
      document.body.append(ghost);
      // The card may leave the hand in mid-drag, and then only the document hears the release.
      document.addEventListener("pointerup", end, { once: true });
    }
    ghost.style.transform = placeAt({ x: event.clientX, y: event.clientY, width: press.width }, press.width);
  });
  source.addEventListener("pointerup", (event) => {
    const spot = ghost && press && { x: event.clientX, y: event.clientY, width: press.width };
    end();
    if (!spot) return;
    droppedAt = event.timeStamp;
    onDrop(document.elementFromPoint(spot.x, spot.y)?.closest("[data-drop]") ?? null, spot);
  });
  source.addEventListener("pointercancel", end);
  source.addEventListener(
    "click",
    (event) => {
      if (event.timeStamp - droppedAt < 50) event.stopImmediatePropagation();
    },
    true,
  );
}
