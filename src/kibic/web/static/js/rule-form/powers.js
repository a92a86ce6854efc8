// Choosing what the cards do: tap a card, then pick a sentence.

import { powerMark } from "../board/makao/marks.js";
import { button } from "../common/buttons.js";
import { cardElement, suitIcon, withPack } from "../common/cards.js";
import { choices, stepper } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";

/** @import {Wire} from "../board/types.js" */
/** @typedef {Wire["Form"]} Form */
/** @typedef {Wire["CardLine"]} CardLine */

const SUITS = [..."HSDC"];
const USUAL_COUNT = 2;

export class Powers {
  #ranks = el("div", { class: "rank-cards" });
  #list = el("ul", { class: "chosen-powers" });
  #form = /** @type {Form} */ ({});
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #pack = "";
  element = el(
    "div",
    { class: "powers" },
    el("p", {}, gettext("Tap a card, and pick what it does.")),
    this.#ranks,
    this.#list,
  );

  /** @param {(key: string, power: string) => unknown} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {Form} form */
  show(form) {
    this.#form = form;
    if (form.rules.pack !== this.#pack) this.#layOut(String(form.rules.pack));
    const powerful = form.cards.filter(({ power }) => power);
    for (const [at, [rank, button]] of [...this.#buttons].entries()) {
      // The card shown is one that has the power, where only some of its rank do.
      const line = powerful.find(({ key }) => key[0] === rank);
      const power = form.powers.find((one) => one.power === line?.power);
      const code = rank + (line?.key[1] ?? SUITS[at % SUITS.length]);
      button.classList.toggle("has-power", Boolean(line));
      button.replaceChildren(
        withPack(this.#pack, () => cardElement(code)),
        power ? powerMark(power) : "",
      );
    }
    const lines = powerful.map(({ name, sentence }) => el("li", {}, el("b", {}, `${name}:`), " ", sentence));
    this.#list.replaceChildren(
      ...(lines.length ? lines : [el("li", {}, gettext("No card has a special power."))]),
    );
  }

  /** @param {string} pack */
  #layOut(pack) {
    this.#pack = this.#ranks.dataset.pack = pack;
    const ranks = this.#form.cards.filter(({ key }) => key.length === 1);
    const buttons = ranks.map(({ key, name }) => {
      const button = el("button", { type: "button", "aria-label": name, onclick: () => this.#open(key) });
      return /** @type {const} */ ([key, button]);
    });
    this.#buttons = new Map(buttons);
    this.#ranks.replaceChildren(...this.#buttons.values());
  }

  /** @param {string} rank */
  #open(rank) {
    const lines = this.#form.cards.filter(({ key }) => key[0] === rank).map((line) => ({ ...line }));
    const sentences = el("div");
    const ask = (/** @type {CardLine} */ line) => sentences.replaceChildren(this.#question(line));
    /** @type {[CardLine, string | Node][]} */
    const scopes = lines.map((line) => [
      line,
      line.key === rank ? gettext("Every suit") : withPack(this.#pack, () => suitIcon(line.key[1])),
    ]);
    const first = lines.find(({ power }) => power) ?? lines[0];
    const done = button(gettext("Done"), () => dialog.close(), "primary");
    const dialog = openDialog(
      lines[0].name,
      choices(gettext("All of them, or just one card?"), scopes, first, ask),
      sentences,
      el("div", { class: "actions" }, done),
    );
    dialog.classList.add("power-dialog");
    ask(first);
  }

  /** The sentences to pick from, for a rank or for one card. @param {CardLine} line */
  #question(line) {
    const { powers } = this.#form;
    const choose = (/** @type {string} */ power) => {
      line.power = power;
      this.onChange(line.key, power);
      for (const row of rows) row.refresh();
    };
    /** @param {{power: string, count: number, sentence: string}[]} ways one kind of power, by count */
    const row = (ways) => {
      let way = ways.find(({ power }) => power === line.power) ?? ways[USUAL_COUNT - 1] ?? ways[0];
      const input = el("input", { type: "radio", name: "power", onchange: () => choose(way.power) });
      const text = el("span");
      const counter =
        ways.length > 1 &&
        stepper(gettext("How many cards?"), way.count, 1, ways.length, (count) => {
          way = ways[count - 1];
          choose(way.power);
        });
      const refresh = () => {
        input.checked = way.power === line.power;
        text.textContent = way.sentence;
        if (counter) counter.hidden = !input.checked;
      };
      refresh();
      return { refresh, element: el("div", {}, el("label", {}, input, text), counter) };
    };
    const none =
      line.key.length === 1
        ? gettext("It does nothing special.")
        : gettext("It does what the others of its rank do.");
    const kinds = [...new Set(powers.map(({ kind }) => kind))];
    const rows = [
      row([{ power: "", count: 0, sentence: none }]),
      ...kinds.map((kind) => row(powers.filter((one) => one.kind === kind))),
    ];
    const legend = el("legend", {}, gettext("{card}: what does it do?", { card: line.name }));
    return el(
      "fieldset",
      { class: "sentences" },
      legend,
      rows.map(({ element }) => element),
    );
  }
}
