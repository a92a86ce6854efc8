// The head of a replay's commentary: the result, the places, who left, and a record's notes.

import { verdict } from "../board/narration.js";
import { fallbackNote } from "../board/substitutes.js";
import { button } from "../common/buttons.js";
import { longDate } from "../common/dates.js";
import { el } from "../common/dom.js";
import { gettext, ngettext } from "../common/i18n.js";
import { departure, holderName } from "./holders.js";

/** @import {Match} from "./types.js" */

/** @param {HTMLElement} outcome @param {import("./playback.js").Playback} playback */
export function summarise(outcome, playback) {
  const { match } = playback;
  const day = longDate(match.at);
  const opened = [gettext("From an opened record"), match.notes.Date].filter(Boolean).join(" · ");
  outcome.append(el("b", {}, result(match)), el("span", { class: "note" }, match.uploaded ? opened : day));
  const notes = ["Event", "Site", "Note"].filter((name) => match.notes[name]);
  const changes = match.former.filter(({ reason }) => reason !== "gave_up");
  const line = (/** @type {Match["former"][number]} */ gone) =>
    el(
      "li",
      {},
      button(
        gettext("Move {number}", { number: gone.until + 1 }),
        () => playback.go(gone.until + 1),
        "small",
      ),
      el("span", {}, departure(match, gone)),
    );
  outcome.after(
    ...notes.map((name) => el("p", { class: "record-note" }, match.notes[name])),
    ...(match.fallbacks ? [el("p", { class: "record-note" }, fallbackNote(match.fallbacks))] : []),
    ...(saysMoreThanWinner(match) ? [places(match)] : []),
    ...(changes.length ? [el("ul", { class: "departures" }, changes.map(line))] : []),
  );
}

/** @param {Match} match */
function result(match) {
  if (match.winners.length) return verdict(match.winners, null, (seat) => holderName(match.seats[seat]));
  const resigned = match.former.find(({ reason }) => reason === "gave_up");
  return resigned ? departure(match, resigned) : gettext("This game was not finished.");
}

/** @param {Match} match */
function saysMoreThanWinner({ standings }) {
  return standings.some(({ place, points }) => points !== null || place > 2);
}

/** @param {Match} match */
function places({ standings, seats }) {
  const lines = standings.map(({ seat, place, points }) =>
    el(
      "li",
      {},
      el("b", {}, `${place}.`),
      el("span", {}, holderName(seats[seat])),
      points !== null && ngettext("{n} point", "{n} points", points).replace("-", "−"),
    ),
  );
  return el("ul", { class: "places" }, lines);
}
