import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

const HURRY_SECONDS = 10;

/** The time left for the turn, on a table that has a clock.
 * @param {import("./visit.js").Visit} visit @param {import("../board/board.js").Board} board */
export function turnClock(visit, board) {
  const digits = el("span");
  const clock = el("span", { class: "clock", role: "timer", hidden: true }, icon("clock"), digits);
  let ticking = 0;
  visit.on("table", ({ seconds_left }) => {
    clearInterval(ticking);
    clock.hidden = seconds_left === null;
    if (clock.hidden) return;
    const deadline = performance.now() + seconds_left * 1000;
    const tick = () => {
      const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
      const isShort = left <= HURRY_SECONDS;
      if (isShort && !clock.classList.contains("short") && board.isMyTurn) {
        board.log.announce(gettext("Your time is running out."));
      }
      clock.classList.toggle("short", isShort);
      digits.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    };
    tick();
    ticking = setInterval(tick, 250);
  });
  return clock;
}
