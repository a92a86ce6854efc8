// The words round the board: the task or its verdict above it, and the notes beside the pile.

import { tile } from "../board/plate.js";
import { el, find, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

/** @import {Stage} from "./types.js" */

export class TaskCard {
  #card = find(".task", HTMLElement);
  #title = find(".task-title", HTMLElement);
  #mark = find(".task-mark", HTMLElement);
  #text = find(".task-text", HTMLElement);
  #tally = el("p", { class: "tally", role: "status" });
  #buried = el("div", { class: "buried" });
  /** For the felt. */
  notes = el("div", { class: "task-notes" }, this.#buried, this.#tally);

  /** @param {Stage} stage @param {(Node | string)[]} mark */
  show({ title, task, tally, verdict }, mark) {
    const text = verdict?.text ?? task;
    this.#tally.textContent = verdict ? "" : tally;
    // Writing a live region again would have it read out again.
    const key = JSON.stringify([verdict?.title ?? title, text, el("p", {}, mark).innerHTML]);
    if (this.#card.dataset.shown === key) return;
    this.#card.dataset.shown = key;
    this.#card.classList.toggle("solved", Boolean(verdict?.solved));
    this.#title.replaceChildren(verdict?.solved ? icon("check") : "", verdict?.title ?? title);
    this.#mark.replaceChildren(...mark);
    this.#text.textContent = text;
  }

  /** Lays out the cards under the top of the pile. @param {string[]} codes */
  showBuried(codes) {
    const cards = el(
      "span",
      {},
      codes.map((code) => tile(code)),
    );
    this.#buried.replaceChildren(
      ...(codes.length ? [el("p", {}, gettext("Under the top card:")), cards] : []),
    );
  }

  /** @param {string} sentence */
  complain(sentence) {
    delete this.#card.dataset.shown;
    this.#text.replaceChildren(sentence, " ", el("a", { href: "" }, gettext("Try again")));
  }

  focus() {
    find("h1", HTMLElement, this.#card).focus();
  }
}
