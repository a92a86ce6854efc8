// The costliest decisions, each with the better move and why.

import { written } from "../board/phrases.js";
import { url } from "../common/api.js";
import { el, icon } from "../common/dom.js";
import { gettext, pgettext } from "../common/i18n.js";
import { offerRetry } from "./retry.js";

/** @import {Playback} from "./playback.js" */
/** @import {Mistake} from "./types.js" */

/** It stands before the list, which gives the answers away. @param {Playback} playback */
export function practiceLink({ match, seat }) {
  const href = url(`/replay/${match.id}/practice/${seat}`);
  return el("a", { class: "button primary practise", href }, icon("cards"), gettext("Practise the mistakes"));
}

/** @param {Mistake[]} mistakes @param {Playback} playback */
export function mistakeList(mistakes, playback) {
  return el(
    "ol",
    { class: "mistakes" },
    mistakes.map((mistake, rank) => entry(mistake, rank, playback)),
  );
}

/** @param {Mistake} mistake @param {number} rank @param {Playback} playback */
function entry(mistake, rank, playback) {
  const id = `mistake-${rank}`;
  /** @param {string} picture @param {string} label @param {() => unknown} onclick */
  const button = (picture, label, onclick) =>
    el(
      "button",
      { type: "button", class: "button small", "aria-describedby": id, onclick },
      icon(picture),
      label,
    );
  /** @param {string} kind @param {string} label @param {Mistake["better_data"]} moves */
  const line = (kind, label, moves) => [
    el("dt", { class: kind }, label),
    el(
      "dd",
      {},
      moves.map((move) => el("span", {}, written(playback.board.screen.words.brief(move)))),
    ),
  ];
  return el(
    "li",
    {},
    el(
      "h3",
      { id },
      el("span", { class: "rank-mark", "aria-hidden": true }, rank + 1),
      gettext("Move {number}", { number: mistake.ply + 1 }),
      el("b", {}, `−${mistake.cost}%`),
    ),
    el(
      "dl",
      {},
      line("played", pgettext("review", "Played"), mistake.played_data),
      line("better", pgettext("review", "Better"), mistake.better_data),
    ),
    el("p", { class: "why" }, mistake.why),
    el("p", { class: "note" }, mistake.price),
    el(
      "div",
      { class: "mistake-buttons" },
      button("eye", pgettext("review", "Show"), () => show(mistake, playback)),
      !playback.match.sealed &&
        button("refresh", gettext("Try again from here"), () => offerRetry(playback, mistake.ply)),
    ),
  );
}

/** @param {Mistake} mistake @param {Playback} playback */
async function show({ ply, better_data: better, why }, playback) {
  scrollTo({ top: 0 });
  await playback.go(ply);
  if (playback.ply !== ply) return;
  playback.board.highlight(better[0]);
  const moves = better.map(playback.board.screen.words.brief).join("; ");
  playback.board.say(gettext("Better: {moves}. {why}", { moves, why }), "advice");
}
