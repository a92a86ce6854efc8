import { el } from "../common/dom.js";
import { spoken, written } from "./phrases.js";

/** @import {GameEvent} from "./types.js" */

// Long enough to be read out, too short to serve as a memory of buried cards.
const SPOKEN_MS = 10_000;

/** The moves so far, newest first, and the live region that reads them out. */
export class MoveLog {
  list = el("ol", { class: "move-log" });
  latest = el("p", { class: "latest-move" });
  voice = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  /** @type {number | null | undefined} */
  #seat;
  /** The cards so far of a play that goes on, and the sentence that tells of them. @type {{cards: string[], line: Element} | null} */
  #unfinished = null;

  /**
   * Returns the event's sentence. Cards that are played together share one, which grows with each.
   * @param {GameEvent} event
   * @param {(event: GameEvent) => string} narrate
   * @param {number} turns How many to keep. In Fortuna a longer log would show the buried cards.
   */
  add(event, narrate, turns) {
    if (event.kind === "deal") this.clear();
    const begun = event.kind === "play" ? this.#unfinished : null;
    this.#unfinished = null;
    begun?.line.remove();
    const earlier = begun?.cards ?? [];
    const sentence = narrate(Object.assign({ earlier }, event));
    if (!sentence) return "";
    const seat = event.kind === "deal" ? null : (event.seat ?? this.#seat);
    if (seat !== this.#seat || !this.list.firstChild) this.list.prepend(el("li"));
    this.#seat = seat;
    const line = el("span", {}, ...written(sentence));
    this.list.firstElementChild?.append(line, " ");
    if (event.kind === "play" && event.more) this.#unfinished = { cards: [...earlier, event.card], line };
    while (this.list.children.length > turns) this.list.lastChild?.remove();
    this.latest.replaceChildren(...written(sentence));
    return sentence;
  }

  /** Something that is no move, told with the turn that it falls in. @param {string} sentence */
  note(sentence) {
    // An undo of several cards arrives a card at a time.
    if (this.latest.textContent === sentence) return;
    this.list.firstElementChild?.append(el("i", {}, sentence), " ");
    this.latest.textContent = sentence;
    this.announce(sentence);
  }

  clear() {
    this.#unfinished = null;
    this.list.replaceChildren();
    this.latest.replaceChildren();
  }

  /** @param {string} sentence */
  announce(sentence) {
    const line = this.voice.appendChild(el("p", {}, spoken(sentence)));
    setTimeout(() => line.remove(), SPOKEN_MS);
  }
}
