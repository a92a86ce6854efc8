// Another match at the same table, once everyone who is present wants it.

import { paint } from "../board/paint.js";
import { el } from "../common/dom.js";
import { gettext, listOf } from "../common/i18n.js";
import { button } from "./buttons.js";

/** @import {Visit} from "./visit.js" */

// Someone who is only reloading the page is back by then.
const GONE_MS = 8000;

/** "Play again", and then who is still being waited for. @param {Visit} visit */
export function rematchPanel(visit) {
  const element = el("div", { class: "rematch" });
  const news = el("p", { class: "note", role: "status" });
  const buttons = el("div");
  element.append(news, buttons);
  function render() {
    const { seat, ready, unready, is_host } = visit.table;
    const isReady = ready.includes(seat ?? -1);
    const names = listOf((isReady ? unready : ready).map((one) => visit.nameOf(one)));
    const sentence = isReady
      ? gettext("Not ready yet: {names}.", { names })
      : gettext("Ready to play again: {names}.", { names });
    news.textContent = names && sentence;
    const hadFocus = buttons.contains(document.activeElement);
    paint(buttons, [seat === null, isReady, is_host], () => {
      if (seat === null) return [];
      if (!isReady) return [button(gettext("Play again"), () => visit.ask("ready"), "primary", "refresh")];
      // Cancel comes first and takes the focus, so that a key pressed twice deals nothing.
      return [
        button(gettext("Cancel"), () => visit.ask("ready", { ready: false })),
        is_host && button(gettext("Deal now"), () => visit.ask("rematch"), "primary"),
      ];
    });
    if (hadFocus && !buttons.contains(document.activeElement)) buttons.querySelector("button")?.focus();
  }
  render();
  return { element, render };
}

/** Asks again when the last person who was waited for has gone. @param {Visit} visit */
export function dealWhenOthersLeave(visit) {
  let timer = 0;
  visit.on("table", ({ seat, ready, unready }) => {
    clearTimeout(timer);
    if (ready.includes(seat) && unready.length === 0) timer = setTimeout(() => visit.ask("ready"), GONE_MS);
  });
}
