// The turn clock: beside the prompt, in any dialog that hides it, and held while a score sheet is read.

import { choices } from "../common/controls.js";
import { el, icon } from "../common/dom.js";
import { clockOptions, isSlow, roughTime } from "../common/durations.js";
import { gettext } from "../common/i18n.js";

/** @import {Visit} from "./visit.js" */

const HURRY_SECONDS = 10;
// A slow table's clock counts the seconds only in its last minutes.
const COUNTED_SECONDS = 600;

/** @param {number} seconds */
export const digitsOf = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The time left for the turn, on a table that has a clock.
 * @param {Visit} visit @param {import("../board/board.js").Board} board */
export function turnClock(visit, board) {
  const digits = el("span");
  const [running, paused] = [icon("clock"), icon("pause")];
  const clock = el("span", { class: "clock", role: "timer", hidden: true }, running, digits);
  const reminder = el("p", { class: "dialog-clock", role: "timer" });
  let ticking = 0;
  let heardAt = 0;
  /** @param {number | null | undefined} seconds */
  const leftOf = (seconds) => Math.max(0, Math.ceil((seconds ?? 0) - (performance.now() - heardAt) / 1000));

  function tick() {
    const { seconds_left, reading_seconds, options, seat, to_move } = visit.table;
    // While it waits for a score sheet, the clock stands at the full time.
    const left = Math.min(leftOf(seconds_left), options.clock ?? 0);
    const sign = leftOf(seconds_left) > left ? paused : running;
    if (clock.firstChild !== sign) clock.firstChild?.replaceWith(sign);
    const isMine = seconds_left !== null && seat === to_move;
    const isShort = seconds_left !== null && leftOf(seconds_left) <= HURRY_SECONDS;
    if (isShort && isMine && !clock.classList.contains("short")) {
      board.log.announce(gettext("Your time is running out."));
    }
    clock.classList.toggle("short", isShort);
    const time = isSlow(options.clock) && left > COUNTED_SECONDS ? roughTime(left) : digitsOf(left);
    if (digits.textContent !== time) digits.textContent = time;

    const dialog = [...document.querySelectorAll("dialog[open]")].pop();
    const foot = dialog?.querySelector(".sheet-foot");
    const waiting = foot && options.clock ? leftOf(reading_seconds) : 0;
    if (!dialog || !(waiting || isMine)) return reminder.remove();
    reminder.textContent = waiting
      ? gettext("Your clock waits {time} more.", { time: digitsOf(waiting) })
      : gettext("Your turn: {time} left.", { time });
    reminder.classList.toggle("short", isShort && !waiting);
    if (dialog.contains(reminder)) return;
    if (foot) foot.prepend(reminder);
    else dialog.firstElementChild?.after(reminder);
  }

  visit.on("table", ({ seconds_left, options }) => {
    clearInterval(ticking);
    heardAt = performance.now();
    clock.hidden = seconds_left === null;
    tick();
    if (options.clock) ticking = setInterval(tick, 250);
  });
  reportReading(visit);
  return clock;
}

/** Tells the server when a score sheet opens and closes, so that reading does not count as thinking. @param {Visit} visit */
function reportReading(visit) {
  let wasReading = false;
  let sent = Promise.resolve();
  new MutationObserver(() => {
    const reading = Boolean(document.querySelector("dialog.score-sheet"));
    if (reading === wasReading) return;
    wasReading = reading;
    const { seat, seats, status, options } = visit.table;
    // Any request would take the seat back from a covering bot, though nobody may be there.
    if (seat === null || seats[seat].covered || status !== "playing") return;
    if (isSlow(options.clock) || (!options.clock && !visit.hasCompany)) return;
    // If it fails, the countdown goes on showing what the server last said.
    sent = sent.then(() => visit.post("score-sheet", { reading })).catch(() => {});
  }).observe(document.body, { childList: true });
}

/** The host's choice of a clock. @param {Visit} visit @param {(settings: object) => unknown} change */
export function clockChoices(visit, change) {
  const { status, options } = visit.table;
  // Those who are away count on the time that they were given.
  const least = isSlow(options.clock) && status === "playing" && visit.hasCompany ? (options.clock ?? 0) : 0;
  const clocks = clockOptions().filter(([clock]) => (clock ?? 0) >= least);
  return choices(gettext("Time for a turn"), clocks, options.clock, (clock) => change({ clock }));
}
