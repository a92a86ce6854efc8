import { el } from "../common/dom.js";
import { spoken, written } from "./phrases.js";

// Long enough to be read out, too short to serve as a memory of buried cards.
const SPOKEN_MS = 10_000;

/** The moves so far, newest first, and the live region that reads them out. */
export class MoveLog {
  list = el("ol", { class: "move-log" });
  latest = el("p", { class: "latest-move" });
  voice = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  /** @type {number | null | undefined} */
  #seat;

  /**
   * @param {string} sentence
   * @param {import("./types.js").GameEvent} event
   * @param {number} turns How many to keep. In Fortuna a longer log would show the buried cards.
   */
  add(sentence, event, turns) {
    if (event.kind === "deal") this.clear();
    if (!sentence) return;
    const seat = event.kind === "deal" ? null : (event.seat ?? this.#seat);
    if (seat !== this.#seat || !this.list.firstChild) this.list.prepend(el("li"));
    this.#seat = seat;
    this.list.firstElementChild?.append(el("span", {}, ...written(sentence)), " ");
    while (this.list.children.length > turns) this.list.lastChild?.remove();
    this.latest.replaceChildren(...written(sentence));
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
    this.list.replaceChildren();
    this.latest.replaceChildren();
  }

  /** @param {string} sentence */
  announce(sentence) {
    const line = this.voice.appendChild(el("p", {}, spoken(sentence)));
    setTimeout(() => line.remove(), SPOKEN_MS);
  }
}
