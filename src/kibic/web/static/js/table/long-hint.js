// A hint that is too long for a small screen: its beginning stays, and the whole of it is a tap away.

import { written } from "../board/phrases.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

// Of the board's height. It is three lines on the smallest phone.
const MOST_SHARE = 0.115;

/**
 * Shortens the hint on show until it neither scrolls nor takes much from the felt.
 * @param {import("../board/board.js").Board} board
 * @param {import("../board/types.js").Move[]} plan @param {string} reason
 */
export function shortenHint(board, plan, reason) {
  const { root, felt, status, notice } = board.parts;
  const { words } = board.screen;
  const first = words.advice(plan[0]);
  const moves = words.plan?.(plan) ?? first;
  const isBesideFelt = felt.offsetWidth < 0.75 * root.offsetWidth;
  const fits = () =>
    isBesideFelt
      ? status.scrollHeight <= status.clientHeight + 1
      : notice.offsetHeight <= MOST_SHARE * root.offsetHeight;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // A tap on the notice itself puts it away.
    event.stopPropagation();
    openDialog(
      gettext("Hint"),
      plan.map((move) => el("p", { class: "hint-step" }, written(words.advice(move)))),
      el("p", {}, written(reason)),
    );
  };
  for (const sentence of [moves, first]) {
    if (fits()) return;
    const more = el("button", { type: "button", class: "whole-hint", onclick }, gettext("Whole hint"));
    notice.replaceChildren(...written(sentence), " ", more);
  }
}
