// The controls under the board: buttons, the slider, the keys, and a line that says what was played.

import { narrate } from "../board/narration.js";
import { paint } from "../board/paint.js";
import { written } from "../board/phrases.js";
import { el, find, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { departure } from "./holders.js";

/** @import {Playback} from "./playback.js" */

/** @param {HTMLElement} element @param {Playback} playback */
export function wireControls(element, playback) {
  const slider = find("input", HTMLInputElement, element);
  const faceUp = find(".face-up", HTMLButtonElement, element);
  const last = playback.match.moves;
  /** @type {Record<string, () => unknown>} */
  const steps = {
    first: () => playback.go(0),
    prev: () => playback.go(playback.ply - 1),
    play: () => playback.runOrStop(),
    next: () => playback.go(playback.ply + 1),
    last: () => playback.go(last),
  };
  /** @param {string} name */
  const button = (name) => find(`[data-step=${name}]`, HTMLButtonElement, element);
  for (const [name, step] of Object.entries(steps)) button(name).addEventListener("click", step);
  slider.max = String(last);
  slider.addEventListener("input", () => playback.go(slider.valueAsNumber));
  faceUp.addEventListener("click", () => playback.look({ faceUp: !playback.faceUp }));
  document.addEventListener("keydown", (event) => {
    const step = steps[stepOf(event)];
    if (!step) return;
    event.preventDefault();
    step();
  });

  playback.addEventListener("change", () => {
    const { ply, isRunning } = playback;
    slider.value = String(ply);
    slider.style.setProperty("--done", `${(100 * ply) / Math.max(1, last)}%`);
    slider.setAttribute("aria-valuetext", gettext("Move {number} of {count}", { number: ply, count: last }));
    find(".counter", HTMLElement, element).textContent = `${ply} / ${last}`;
    for (const name of ["first", "prev"]) button(name).ariaDisabled = String(ply === 0);
    for (const name of ["next", "last"]) button(name).ariaDisabled = String(ply === last);
    const play = button("play");
    play.ariaLabel = play.title = isRunning ? gettext("Stop the replay") : gettext("Run the replay");
    paint(play, isRunning, () => [icon(isRunning ? "pause" : "play")]);
    faceUp.ariaPressed = String(playback.faceUp);
    paintCaption(find(".caption", HTMLElement, element), playback);
  });
}

/** @param {KeyboardEvent} event */
function stepOf(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (isModified || target.closest("dialog, select")) return "";
  if (event.key === " ") return target.closest("button, a, summary") ? "" : "play";
  return { ArrowLeft: "prev", ArrowRight: "next", Home: "first", End: "last" }[event.key] ?? "";
}

/** @param {HTMLElement} caption @param {Playback} playback */
function paintCaption(caption, playback) {
  const { frame, board } = playback;
  if (!frame) return;
  const score = board.screen.scoreIn?.(frame.events);
  // The board itself says who won, and after a score the next deal is there to see.
  const told = frame.events.filter(({ kind }) => kind !== "over" && !(score && kind === "deal"));
  // Nobody is "you" in a replay: the board names every seat.
  const sentences = [
    ...playback.match.former
      .filter(({ until }) => until === playback.shownPly - 1)
      .map((gone) => departure(playback.match, gone)),
    ...told.map((event) => narrate(event, board.screen.words, null, playback.nameOf)),
  ];
  const line = sentences.join(" ") || gettext("The game begins from this position.");
  paint(caption, [line, score?.deal], () => [
    el("p", {}, written(line)),
    score &&
      el("button", { type: "button", class: "button small", onclick: score.show }, gettext("Score sheet")),
  ]);
}
