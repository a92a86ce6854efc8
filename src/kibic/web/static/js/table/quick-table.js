// What a quick-play table adds once it is playing: the wait for a bot's seat, and the time to the next match.

import { paint } from "../board/paint.js";
import { button } from "../common/buttons.js";
import { el } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { playPeople } from "../common/quick-play.js";
import { banner } from "./banner.js";
import { digitsOf } from "./clock.js";
import { countDownToDeal } from "./countdown.js";
import { askName } from "./joining.js";

/** @import {Visit} from "./visit.js" */

// Whoever is in line gets a new table after this long, unless they choose to stay when it is offered.
const LONGEST_WAIT_SECONDS = 120;
const WARNING_SECONDS = 30;
// With only bots left there is nothing to wait for, but the last player may be reloading the page.
const DESERTED_SECONDS = 10;

/** @param {Visit} visit @param {HTMLElement} banners */
export function followQuickTable(visit, banners) {
  const [own, next] = [el("div"), el("div")];
  banners.append(own, next);
  tellOnlooker(visit, own);
  tellNextMatch(visit, next);
}

/** @param {Visit} visit @param {HTMLElement} area */
function tellOnlooker(visit, area) {
  const time = el("span", { role: "timer", "aria-live": "off" });
  const seconds = () => performance.now() / 1000;
  /** When the wait ends, while this visitor is in line. @type {number | null} */
  let until = null;
  let attendedAt = seconds();

  function moveOn() {
    until = Number.POSITIVE_INFINITY;
    return playPeople(visit.table.game, visit.table.rules, true);
  }

  function stay() {
    until = seconds() + LONGEST_WAIT_SECONDS;
    render();
  }

  async function getInLine() {
    if (visit.table.member || (await askName(visit))) await visit.ask("ask-seat", { seat: 0 });
  }

  function watching() {
    const { seats, onlookers } = visit.table;
    const hasRoom =
      seats.filter(({ member }) => !member).length > onlookers.filter((one) => one.next_up).length;
    return banner(
      gettext("You are watching this match."),
      hasRoom && button(gettext("Play in the next"), getInLine, "small"),
      button(gettext("New table"), moveOn, "primary small"),
    );
  }

  /** @param {boolean} isEnding */
  function inLine(isEnding) {
    const notice = banner(
      gettext("You get a bot's seat at the next deal."),
      isEnding && button(gettext("Keep waiting"), stay, "small"),
      button(gettext("New table"), moveOn, "small"),
    );
    notice.querySelector("p")?.append(" ", time);
    return notice;
  }

  function render() {
    const { status, seat, seats, onlookers, member } = visit.table;
    const isInLine = onlookers.some((one) => one.member === member && one.next_up);
    // Between matches the server's own countdown is running.
    until = isInLine && status === "playing" ? (until ?? seconds() + LONGEST_WAIT_SECONDS) : null;
    if (until === null || seats.some((one) => one.member && one.online && !one.covered))
      attendedAt = seconds();
    const left = (until ?? Number.POSITIVE_INFINITY) - seconds();
    const isCounting = Number.isFinite(left);
    if (isCounting && !document.hidden && (left <= 0 || seconds() - attendedAt > DESERTED_SECONDS)) moveOn();
    const digits = digitsOf(Math.max(0, Math.ceil(left)));
    time.textContent = isCounting
      ? gettext("If that takes over {time}, you get a new table.", { time: digits })
      : "";
    const isEnding = left < WARNING_SECONDS;
    const isShown = seat === null && status !== "waiting";
    const places = isInLine || [seats.map((one) => !one.member), onlookers];
    paint(area, isShown && [isEnding, places], () => [isShown && (isInLine ? inLine(isEnding) : watching())]);
  }
  visit.on("table", render);
  setInterval(() => until !== null && render(), 500);
  render();
}

/** The time is shown above the table, and in the result that hides it. @param {Visit} visit @param {HTMLElement} area */
function tellNextMatch(visit, area) {
  const above = el("p", { role: "timer", "aria-live": "off" });
  const inResult = el("p", { class: "dialog-clock", role: "timer" });
  countDownToDeal(visit, (seconds) => {
    const { status, seat, ready } = visit.table;
    const isShown = seconds !== null && status === "over";
    paint(area, isShown, () => [isShown && el("div", { class: "banner" }, above)]);
    if (!isShown) return inResult.remove();
    const n = Math.ceil(seconds);
    above.textContent = inResult.textContent =
      seat === null || ready.includes(seat)
        ? ngettext("The next match begins in {n} second.", "The next match begins in {n} seconds.", n)
        : ngettext(
            "The others start without you in {n} second, unless you play again.",
            "The others start without you in {n} seconds, unless you play again.",
            n,
          );
    if (!inResult.isConnected) document.querySelector("dialog.result .rematch")?.prepend(inResult);
  });
}
