import { get } from "../../common/api.js";
import { cardElement } from "../../common/cards.js";
import { toggle } from "../../common/controls.js";
import { openDialog, showRefusal } from "../../common/dialogs.js";
import { el, icon } from "../../common/dom.js";
import { rulesTitle } from "../../common/house-rules.js";
import { gettext, language } from "../../common/i18n.js";
import { changeSettings, settings } from "../../common/settings.js";
import { paint } from "../paint.js";
import { scrolling } from "../sheet.js";
import { markFace, powerMark } from "./marks.js";

/** @import {Wire} from "../types.js" */
/** @import {Board, Power} from "./types.js" */

/** What each card does at this table: the button that names the rules, its card, and the marks on the cards. */
export class Legend {
  button = el("button", { type: "button", class: "rule-set", onclick: () => this.#open() });
  /** @type {Wire["Legend"] | null} */
  #legend = null;
  #askedFor = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  get #title() {
    const { view, table } = this.board;
    return rulesTitle("makao", view.rules, table.rules_name);
  }

  /** Asks once for each set of rules. Play does not wait for it, and a failure is tried again with the next move. */
  load() {
    if (this.#askedFor !== JSON.stringify(this.board.view.rules)) this.#fetch().catch(() => {});
  }

  render() {
    const { hand } = this.board;
    const title = this.#title;
    paint(this.button, title, () => [icon("book"), el("span", {}, title)]);
    this.button.setAttribute("aria-label", `${title}: ${gettext("What the cards do")}`);
    /** @param {string} code */
    const powerOf = (code) =>
      settings.powerMarks ? this.#legend?.powers.find(({ cards }) => cards.includes(code)) : undefined;
    for (const { code, button } of hand.cards) {
      const power = powerOf(code);
      markFace(button.firstElementChild, power);
      button.title = power?.sentence ?? "";
    }
  }

  async #fetch() {
    const rules = JSON.stringify(this.board.view.rules);
    this.#askedFor = rules;
    this.#legend = null;
    try {
      this.#legend = await get(`/api/games/makao/legend?${new URLSearchParams({ rules, lang: language })}`);
    } catch (refusal) {
      this.#askedFor = "";
      throw refusal;
    }
    this.render();
  }

  async #open() {
    if (!this.#legend) await this.#fetch().catch(showRefusal);
    if (!this.#legend) return;
    const { powers, sentences } = this.#legend;
    const contents = el(
      "div",
      {},
      powers.length
        ? el("ul", { class: "power-list" }, powers.map(entry))
        : el("p", {}, gettext("No card has a special power.")),
      sentences.length > 0 &&
        el(
          "ul",
          { class: "other-rules" },
          sentences.map((sentence) => el("li", {}, sentence)),
        ),
      toggle(gettext("Mark the cards that do something"), settings.powerMarks, (powerMarks) =>
        changeSettings({ powerMarks }),
      ),
    );
    openDialog(this.#title, scrolling(gettext("What the cards do"), contents)).classList.add("legend");
  }
}

/** @param {Power} power */
function entry(power) {
  const sample = power.cards.find((code) => code[1] === "H") ?? power.cards[0];
  return el(
    "li",
    {},
    el("span", { "aria-hidden": true }, cardElement(sample)),
    el("p", {}, el("b", {}, el("span", {}, power.name), powerMark(power)), power.sentence),
  );
}
