// What the player's own page and the leaderboard both show.

import { request } from "../common/api.js";
import { toggle } from "../common/controls.js";
import { showRefusal } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { nameButton } from "../common/name-button.js";

/** @import {Wire} from "../board/types.js" */

/** @param {Wire["GameRating"] | null | undefined} own */
export function ownRating(own) {
  if (!own)
    return el(
      "p",
      { class: "note" },
      gettext("No rating yet. Finish a match without hints or house rules to get one."),
    );
  const { rating, deviation, games, provisional, progress, owed } = own;
  const matches = ngettext("{n} rated match", "{n} rated matches", games);
  const figure = el(
    "p",
    { class: "rating-figure" },
    el("b", {}, rating),
    el("span", { class: "note" }, `± ${deviation} · ${matches}`),
  );
  const settling = el(
    "label",
    { class: "settling note" },
    gettext("Provisional: it still jumps about, and settles as you play."),
    el("progress", { max: 1, value: progress }),
  );
  const waiting = ngettext(
    "After your hints, the leaderboard can show you again in {n} rated match.",
    "After your hints, the leaderboard can show you again in {n} rated matches.",
    owed,
  );
  return el("div", {}, figure, provisional ? settling : owed > 0 && el("p", { class: "note" }, waiting));
}

/** @param {boolean} isOn @param {() => unknown} [onChange] */
export function leaderboardSwitch(isOn, onChange) {
  const onOff = toggle(gettext("Show me on the leaderboard"), isOn, async (wanted) => {
    try {
      await request("PUT", "/api/me/leaderboard", { on_leaderboard: wanted });
      onChange?.();
    } catch (refusal) {
      onOff.control.checked = !wanted;
      showRefusal(refusal);
    }
  });
  const seen = gettext(
    "Anyone can then see your name, face and rating there, once it is no longer provisional.",
  );
  return el("div", { class: "joining" }, onOff, el("p", { class: "note" }, seen));
}

/**
 * @param {Node} picture @param {string} name @param {string} [player] another's id, for a block or report
 * @param {string} [note]
 */
export function nameCell(picture, name, player, note) {
  const shown = name || gettext("Guest");
  const label = player
    ? nameButton(shown, () => ({ who: { player }, hasNoName: !name }))
    : el("bdi", {}, shown);
  const words = el("span", {}, label, note ? el("small", {}, note) : null);
  return el("th", { scope: "row" }, el("span", {}, picture, words));
}
