// The review of the seat through whose eyes the replay is seen: asked for, waited for, and shown.

import { request } from "../common/api.js";
import { button } from "../common/buttons.js";
import { el, find, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { pause } from "../common/pause.js";
import { chanceGraph } from "./graph.js";
import { mistakeList, practiceLink } from "./mistakes.js";

/** @import {Playback} from "./playback.js" */
/** @import {Review} from "./types.js" */

const POLL_MS = 700;
const RETRY_MS = 3000;
// A review that keeps dying on the server is not begun for ever.
const MOST_STARTS = 3;

export class ReviewPanel {
  #asking = 0;
  #follow = () => {};

  /** @param {HTMLElement} element @param {Playback} playback */
  constructor(element, playback) {
    this.element = element;
    this.playback = playback;
    playback.addEventListener("change", () => this.#follow());
  }

  /** @param {boolean} begin Whether to have the review made if there is none yet. */
  async show(begin) {
    const asking = ++this.#asking;
    const path = `/api/matches/${this.playback.match.id}/reviews/${this.playback.seat}`;
    const bar = el("progress", { max: 1, value: 0, "aria-label": gettext("Progress of the review") });
    const line = el("p", { role: "status" });
    this.#fill(el("div", { class: "awaiting" }, icon("cup"), line, bar));
    let starts = begin ? MOST_STARTS : 0;
    let method = begin ? "POST" : "GET";
    while (asking === this.#asking) {
      let wait = POLL_MS;
      try {
        /** @type {Review} */
        const review = await request(method, path);
        if (asking !== this.#asking) return;
        if (review.status === "done") return this.#tell(review);
        if (review.status === "none" && starts-- <= 0)
          return this.#offer(gettext("This player's game has not been reviewed yet."));
        method = review.status === "none" ? "POST" : "GET";
        bar.value = review.progress;
        say(line, gettext("The kibic is going through the game…"));
      } catch (error) {
        const { status, message } = /** @type {import("../common/api.js").Refusal} */ (error);
        if (asking !== this.#asking) return;
        if (![0, 429, 502, 503].includes(status)) return this.#offer(message);
        say(line, message);
        wait = RETRY_MS;
      }
      await pause(wait);
    }
  }

  /** @param {string} sentence */
  #offer(sentence) {
    const onclick = () => {
      this.element.focus({ preventScroll: true });
      this.show(true);
    };
    const ask = button(gettext("Ask the kibic"), onclick, "primary", "hint");
    this.#fill(el("div", { class: "awaiting" }, el("p", {}, sentence), ask));
  }

  /** @param {Review} review */
  #tell(review) {
    const graph = chanceGraph(review, this.playback);
    const ofDeals = review.measure === "deal";
    if (ofDeals) find("#review-title", HTMLElement).textContent = gettext("Prospects in each deal");
    const note = ofDeals
      ? gettext("Estimated with every hand open, for each deal by itself. The totals do not count.")
      : gettext("Estimated with every hand open and good play from there on.");
    this.#fill(
      graph.element,
      el("p", { class: "note" }, note),
      el("h2", {}, gettext("Costliest decisions")),
      el("p", { class: review.mistakes.length ? "note" : "flawless" }, review.summary.join(" ")),
      ...(review.mistakes.length
        ? [practiceLink(this.playback), mistakeList(review.mistakes, this.playback)]
        : []),
    );
    this.#follow = graph.follow;
    this.playback.board.log.announce(gettext("The review is ready."));
  }

  /** @param {...Node} parts */
  #fill(...parts) {
    this.#follow = () => {};
    this.element.replaceChildren(...parts);
  }
}

/** Setting a live region's text again would have it read out again. @param {HTMLElement} line @param {string} text */
function say(line, text) {
  if (line.textContent !== text) line.textContent = text;
}
