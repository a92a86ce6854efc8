// Tapping in a player's cards: they gather in a tray, and go from there to a meld or to the hand.

import { post } from "../common/api.js";
import { cardElement, RANKS, suitIcon } from "../common/cards.js";
import { choices } from "../common/controls.js";
import { answerOf, openDialog } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { signedUnlessZero } from "../common/numbers.js";

/** @import {Meld} from "../board/fortuna/types.js" */
/** @import {Entry, Scored} from "./pad.js" */
/** @typedef {{melds: string[], hand: string[]}} Cards */

// A group of eight cards and eight twos.
const LONGEST_MELD = 16;

export class CardEntry {
  /** @type {string[]} */
  #picked = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #keys = el("div", { class: "pad-keys" });
  #tray = el("div", { class: "pad-tray" });
  #lines = el("ul", { class: "pad-lines", "aria-live": "polite" });

  /**
   * @param {Entry | null} entry @param {boolean} repeatSuits
   * @param {(draft: Entry) => Promise<Scored | null>} preview Throws if the engine refuses the cards.
   * @param {(step: () => unknown) => Promise<void>} attempt
   */
  constructor(entry, repeatSuits, preview, attempt) {
    this.cards = { melds: entry?.melds ?? [], hand: entry?.hand ?? [] };
    this.repeatSuits = repeatSuits;
    this.preview = preview;
    this.attempt = attempt;
    /** @type {[string, Node][]} */
    const suits = [..."SHCD"].map((suit) => [suit, suitIcon(suit)]);
    this.element = el(
      "div",
      { class: "pad-suits" },
      choices(gettext("Suit"), suits, "S", (suit) => this.#showKeys(suit)),
      this.#keys,
      this.#tray,
      el(
        "div",
        { class: "actions" },
        this.#button({ class: "button" }, () => this.#meld(), gettext("This is a meld")),
        this.#button({ class: "button" }, () => this.#leave(), gettext("Left in hand")),
      ),
      this.#lines,
    );
    this.#showKeys("S");
    this.#pick([]);
    if (entry?.melds) this.#inTurn(() => this.#change({}));
  }

  async read() {
    await this.#queue;
    if (this.#picked.length)
      throw new Error(gettext("First say whether these cards are a meld or were left in hand."));
    if (this.cards.melds.length + this.cards.hand.length === 0)
      throw new Error(gettext("Tap some cards first."));
    return this.cards;
  }

  /** One change at a time, each on the outcome of the last. @param {() => unknown} step */
  #inTurn(step) {
    this.#queue = this.#queue.then(() => this.attempt(step));
  }

  /** @param {Record<string, string>} look @param {() => unknown} step @param {Node | string} label */
  #button(look, step, label) {
    // The second half of a double tap would act on whatever has moved under the finger.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && this.#inTurn(step);
    return el("button", { type: "button", ...look, onclick }, label);
  }

  /** @param {string} suit */
  #showKeys(suit) {
    const key = (/** @type {string} */ card) => {
      const onclick = () => this.#inTurn(() => this.#pick([...this.#picked, card]));
      return el("button", { type: "button", onclick }, cardElement(card));
    };
    this.#keys.replaceChildren(...RANKS.map((rank) => key(rank + suit)));
  }

  /** @param {string[]} cards */
  #pick(cards) {
    this.#picked = cards;
    const buttons = cards.map((card, at) =>
      this.#button({ title: gettext("Remove") }, () => this.#pick(without(cards, at)), cardElement(card)),
    );
    const advice = gettext("Tap the cards of one meld, or the cards left in hand.");
    this.#tray.replaceChildren(...(cards.length ? buttons : [advice]));
  }

  async #meld() {
    const selection = { cards: this.#picked, repeat_suits: this.repeatSuits };
    /** @type {Meld[]} */
    const ways =
      this.#picked.length > LONGEST_MELD ? [] : (await post("/api/scorepad/melds", selection)).melds;
    if (ways.length === 0) throw new Error(gettext("These cards make no run or group."));
    // Only the points matter on paper, so ways that score the same are no choice.
    const meld = ways.every((way) => way.points === ways[0].points) ? ways[0] : await chooseWay(ways);
    if (!meld) return;
    await this.#change({ melds: [...this.cards.melds, [meld.kind, ...meld.cards].join(" ")] });
    this.#pick([]);
  }

  async #leave() {
    if (this.#picked.length === 0) throw new Error(gettext("Tap some cards first."));
    await this.#change({ hand: [...this.cards.hand, ...this.#picked] });
    this.#pick([]);
  }

  /** @param {Partial<Cards>} change */
  async #change(change) {
    const cards = { ...this.cards, ...change };
    const scored = await this.preview(cards);
    if (!scored) return;
    this.cards = cards;
    /** Its cards go back to the tray. @param {string[]} shown @param {number} points @param {Partial<Cards>} undoing */
    const line = (shown, points, undoing) => {
      const look = { class: "button quiet round small", "aria-label": gettext("Correct these cards") };
      const reopen = () => this.#change(undoing).then(() => this.#pick([...this.#picked, ...shown]));
      return el(
        "li",
        {},
        spread(shown),
        el("b", {}, signedUnlessZero(points)),
        this.#button(look, reopen, icon("pencil")),
      );
    };
    const lines = scored.melds.map((meld, at) =>
      line(meld.cards, meld.points, { melds: without(cards.melds, at) }),
    );
    if (cards.hand.length) lines.push(line(cards.hand, scored.left ?? 0, { hand: [] }));
    const sum = el(
      "li",
      { class: "pad-sum" },
      gettext("Points in this deal"),
      el("b", {}, signedUnlessZero(scored.points)),
    );
    this.#lines.replaceChildren(...lines, sum);
  }
}

/** @param {string[]} items @param {number} index */
function without(items, index) {
  return items.filter((_, at) => at !== index);
}

/** @param {string[]} cards */
function spread(cards) {
  return el("span", { class: "pad-cards" }, cards.map(cardElement));
}

/** @param {Meld[]} ways @returns {Promise<Meld | undefined>} undefined if the question is cancelled */
async function chooseWay(ways) {
  const buttons = ways.map((way, at) =>
    el(
      "button",
      { type: "button", class: "button", onclick: () => dialog.close(String(at)) },
      spread(way.cards),
      way.kind === "run" ? gettext("Run") : gettext("Group"),
      el("b", {}, signedUnlessZero(way.points)),
    ),
  );
  const dialog = openDialog(gettext("How was it laid?"), el("div", { class: "pad-ways" }, buttons));
  return ways[Number.parseInt(await answerOf(dialog), 10)];
}
