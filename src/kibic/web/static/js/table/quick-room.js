// The short wait at a quick-play table, before the first deal.

import { paint } from "../board/paint.js";
import { button } from "../common/buttons.js";
import { el } from "../common/dom.js";
import { gameTitle } from "../common/games.js";
import { rulesTitle } from "../common/house-rules.js";
import { gettext, ngettext } from "../common/i18n.js";
import { rulesInForce } from "./about.js";
import { countDownToDeal } from "./countdown.js";
import { nameForm } from "./joining.js";
import { leave } from "./menu.js";
import { roster } from "./roster.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit */
export function quickRoom(visit) {
  const { game, rules } = visit.table;
  const seats = roster(visit);
  const bar = el("progress", { "aria-hidden": true });
  const time = el("p", { class: "note", role: "timer" });
  const count = el("p", { class: "visually-hidden", role: "status" });
  const [door, next] = [el("div"), el("div", { class: "next-step" })];

  const stopCounting = countDownToDeal(visit, (seconds) => {
    bar.hidden = time.hidden = seconds === null;
    if (seconds === null) return;
    bar.max = Math.max(bar.max, seconds);
    bar.value = seconds;
    time.textContent = ngettext(
      "Bots fill the empty seats in {n} second.",
      "Bots fill the empty seats in {n} seconds.",
      Math.ceil(seconds),
    );
  });

  function render() {
    const { status, member, seat, players } = visit.table;
    if (status !== "waiting") {
      stopCounting();
      return void stop();
    }
    seats.render();
    const taken = visit.table.seats.filter(({ kind }) => kind !== "empty").length;
    count.textContent = gettext("Seats taken: {taken} of {seats}", { taken, seats: players });
    paint(door, member, () => [!member && nameForm(visit, gettext("Sit down"))]);
    paint(next, [member, seat === null], () => [
      member && button(gettext("Cancel"), () => leave(visit)),
      seat !== null && button(gettext("Start now"), () => visit.ask("start"), "primary", "play"),
      member &&
        seat === null &&
        button(gettext("Sit down"), () => visit.ask("ask-seat", { seat: 0 }), "primary"),
    ]);
  }
  const stop = visit.on("table", render);
  render();

  return el(
    "div",
    { class: "page quick-room" },
    el(
      "section",
      { class: "menu-card" },
      el("p", { class: "note" }, [gameTitle(game), rulesTitle(game, rules)].filter(Boolean).join(" · ")),
      el("h1", {}, gettext("Looking for players…")),
      bar,
      time,
      count,
      door,
      seats.element,
    ),
    next,
    el("section", { class: "menu-card" }, el("h2", {}, gettext("Rules at this table")), rulesInForce(visit)),
  );
}
