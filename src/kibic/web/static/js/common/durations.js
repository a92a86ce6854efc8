// A table's time for a turn, and the time that is left of it, in words.

import { gettext, ngettext, pgettext } from "./i18n.js";

const MINUTE = 60;
const HOUR = 3600;
const DAY = 24 * HOUR;

/** Whether players come and go between moves. @param {number | null | undefined} clock in seconds */
export const isSlow = (clock) => (clock ?? 0) > HOUR;

/** @param {number} n */
const days = (n) => ngettext("{n} day", "{n} days", n);
/** @param {number} n */
const hours = (n) => ngettext("{n} hour", "{n} hours", n);

/** A long time, rounded down, so that it never promises too much. @param {number} seconds */
export function roughTime(seconds) {
  if (seconds < HOUR) return ngettext("{n} minute", "{n} minutes", Math.floor(seconds / MINUTE));
  const [whole, rest] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  return [whole && days(whole), rest && hours(rest)].filter(Boolean).join(" ");
}

/** Such as "30 s" or "3 days". @param {number} clock */
export const turnTime = (clock) => (isSlow(clock) ? roughTime(clock) : gettext("{n} s", { n: clock }));

/** The clocks that a host can choose, with their labels. @returns {[number | null, string][]} */
export function clockOptions() {
  return [null, 30, 60, 120, DAY, 3 * DAY].map((clock) => [
    clock,
    clock ? turnTime(clock) : pgettext("turn clock", "None"),
  ]);
}

/** The clock as one of the table's rules. @param {number} clock */
export function clockRule(clock) {
  if (isSlow(clock)) {
    return gettext("A slow game. Time for a turn: {time}, then a bot plays it.", { time: turnTime(clock) });
  }
  return ngettext(
    "A turn may take {n} second, then a bot plays it.",
    "A turn may take {n} seconds, then a bot plays it.",
    clock,
  );
}
