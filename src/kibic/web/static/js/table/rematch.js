// Another match at the same table, once everyone who is present wants it.

import { paint } from "../board/paint.js";
import { button } from "../common/buttons.js";
import { el } from "../common/dom.js";
import { gettext, listOf } from "../common/i18n.js";
import { playPeople } from "../common/quick-play.js";
import { banner } from "./banner.js";
import { isBlocked } from "./person.js";

/** @import {Visit} from "./visit.js" */

// Someone who is only reloading the page is back by then.
const GONE_MS = 8000;
// After this, a host who is present but does not answer no longer holds the others up.
const HOST_MS = 60_000;

/** When this player asked for another match. @type {WeakMap<Visit, number>} */
const askedAt = new WeakMap();

/** Whether the next deal would part this player from someone whom they have blocked. @param {Visit} visit */
function mustLeave(visit) {
  const { seat, seats, is_host } = visit.table;
  return seat !== null && !is_host && seats.some(({ member }) => member && isBlocked(visit, member));
}

/** Asks for another match. In quick play, one who cannot have it here gets it elsewhere. @param {Visit} visit */
export async function playAgain(visit) {
  const { quick, game, rules } = visit.table;
  if (!quick || !mustLeave(visit)) await visit.ask("ready");
  else if (await visit.ask("leave")) await playPeople(game, rules);
}

/** Who wants another match, or for one who does, who is still waited for. @param {Visit} visit */
function rematchNews(visit) {
  const { status, seat, ready, unready } = visit.table;
  const isReady = ready.includes(seat ?? -1);
  const names = listOf((isReady ? unready : ready).map((one) => visit.nameOf(one)));
  if (status !== "over" || !names) return "";
  return isReady
    ? gettext("Not ready yet: {names}.", { names })
    : gettext("Ready to play again: {names}.", { names });
}

/** For someone who has closed the result. @param {Visit} visit @param {HTMLElement} area */
export function paintRematchBanner(visit, area) {
  const news = rematchNews(visit);
  paint(area, news, () => [news && banner(news)]);
}

/** "Play again", and then who is still being waited for. @param {Visit} visit */
export function rematchPanel(visit) {
  const element = el("div", { class: "rematch" });
  const news = el("p", { class: "note", role: "status" });
  const buttons = el("div");
  element.append(news, buttons);
  let timer = 0;
  function render() {
    const { seat, seats, ready, unready, is_host } = visit.table;
    const isReady = ready.includes(seat ?? -1);
    const waitsForHost = isReady && unready.some((one) => seats[one].is_host);
    const patience = (askedAt.get(visit) ?? performance.now()) + HOST_MS - performance.now();
    const mayDeal = is_host || (waitsForHost && patience <= 0);
    clearTimeout(timer);
    if (waitsForHost && !mayDeal) timer = setTimeout(() => element.isConnected && render(), patience);
    const outlook = waitsForHost
      ? gettext("If no answer comes in a minute, you can deal anyway.")
      : gettext("The host can deal without waiting.");
    const isHeldUp = isReady && unready.length > 0 && !mayDeal && !visit.table.quick;
    news.textContent = isHeldUp ? `${rematchNews(visit)} ${outlook}` : rematchNews(visit);
    if (mustLeave(visit))
      news.textContent =
        visit.table.quick && !isReady
          ? gettext("You have blocked someone here, so you play again at another table.")
          : gettext("You have blocked someone here, so you leave this table when the next match is dealt.");
    const hadFocus = buttons.contains(document.activeElement);
    paint(buttons, [seat === null, isReady, mayDeal], () => {
      if (seat === null) return [];
      if (!isReady) return [button(gettext("Play again"), () => playAgain(visit), "primary", "refresh")];
      // Cancel comes first and takes the focus, so that a key pressed twice deals nothing.
      return [
        button(gettext("Cancel"), () => visit.ask("ready", { ready: false })),
        mayDeal && button(gettext("Deal now"), () => visit.ask("rematch"), "primary"),
      ];
    });
    if (hadFocus && !buttons.contains(document.activeElement)) buttons.querySelector("button")?.focus();
  }
  render();
  return { element, render };
}

/** Times the wait, and asks again when the last person who was waited for has gone. @param {Visit} visit */
export function dealWhenOthersLeave(visit) {
  let timer = 0;
  visit.on("table", ({ seat, ready, unready }) => {
    clearTimeout(timer);
    if (!ready.includes(seat)) askedAt.delete(visit);
    else if (!askedAt.has(visit)) askedAt.set(visit, performance.now());
    if (ready.includes(seat) && unready.length === 0) timer = setTimeout(() => visit.ask("ready"), GONE_MS);
  });
}
