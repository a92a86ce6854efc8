// A control for each option but the cards' powers. Every switch is off under the usual rules.

import { choices, stepper, toggle } from "../common/controls.js";
import { el } from "../common/dom.js";
import { GAMES } from "../common/games.js";

/** @import {Option, Rules} from "../common/house-rules.js" */
/** @import {Form} from "./powers.js" */

export class Options {
  /** Each option's place, and what its control shows.
   * @type {{option: Option, place: HTMLElement, label?: string, value?: Rules[string]}[]} */
  #slots;

  /** @param {string} game @param {HTMLElement} powers stands for the option that is text
   * @param {(change: Rules) => unknown} onChange */
  constructor(game, powers, onChange) {
    const { options } = GAMES[game];
    this.onChange = onChange;
    this.#slots = options
      .filter(({ type }) => type !== "text")
      .map((option) => ({ option, place: el("div") }));
    const places = (/** @type {string} */ type) =>
      this.#slots.filter(({ option }) => option.type === type).map(({ place }) => place);
    // The pack comes first, since it decides which cards there are to tap.
    const hasPowers = options.some(({ type }) => type === "text");
    this.element = el(
      "div",
      { class: "house-rules" },
      places("choice"),
      hasPowers && powers,
      places("number"),
      places("switch"),
    );
  }

  /** Only a control that is out of date is made again, so that the one in use keeps the focus. @param {Form} form */
  show({ rules, labels }) {
    for (const slot of this.#slots) {
      const { option, place } = slot;
      const [label, value] = [labels[option.name], rules[option.name]];
      place.hidden = !label;
      if (!label || (label === slot.label && value === slot.value)) continue;
      Object.assign(slot, { label, value });
      const choose = (/** @type {Rules[string]} */ value) => {
        slot.value = value;
        this.onChange({ [option.name]: value });
      };
      place.replaceChildren(control(option, label, value, choose));
    }
  }

  /** The place of an option's control. @param {string} name */
  placeOf(name) {
    return this.#slots.find(({ option }) => option.name === name)?.place;
  }
}

/** @param {Option} option @param {string} label @param {Rules[string]} value
 * @param {(value: Rules[string]) => unknown} choose */
function control(option, label, value, choose) {
  if (option.type === "number") {
    return stepper(label, Number(value), option.low, option.high, choose, option.high > 1000 ? 50 : 1);
  }
  if (option.type === "choice") {
    return choices(
      label,
      option.choices.map((choice) => [choice.value, choice.label]),
      value,
      choose,
    );
  }
  return toggle(label, value !== option.default, (on) => choose(on !== option.default));
}
