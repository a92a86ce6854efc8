// A game's presets, each with a picture of its cards, and under them a family's own sets.

import { url } from "../common/api.js";
import { cardElement, withPack } from "../common/cards.js";
import { el, icon } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { isOwn, keptSets, readSet, sameSet } from "./rule-sets.js";

/** @import {RuleSet} from "./rule-sets.js" */

let made = 0;

export class SetPicker {
  #group = `rule-set-${++made}`;
  #own = el("div", { class: "own-sets" });
  /** @type {{set: RuleSet, input: HTMLInputElement}[]} */
  #presets = [];
  /** @type {{set: RuleSet, input: HTMLInputElement}[]} */
  #sets = [];

  /** @param {string} game @param {(set: RuleSet) => unknown} onPick */
  constructor(game, onPick) {
    this.game = game;
    this.onPick = onPick;
    const tiles = GAMES[game].presets.map((preset) => {
      const choice = this.#choice(readSet(game, { rules: preset.rules }));
      this.#presets.push(choice);
      return el("label", {}, choice.input, el("span", {}, picture(preset), preset.title));
    });
    this.element = el(
      "fieldset",
      { class: "choices set-picker" },
      el("legend", {}, gettext("Which rules?")),
      tiles,
      this.#own,
    );
  }

  /** @param {RuleSet} chosen @param {RuleSet | null} [unkept] the family's latest, which stays on offer */
  show(chosen, unkept = null) {
    const { game } = this;
    const sets = keptSets(game);
    const latest = isOwn(game, chosen) ? chosen : unkept;
    if (latest && !sets.some((set) => sameSet(game, set, latest))) sets.unshift(latest);
    // A game with no presets needs a way back to its usual rules.
    if (this.#presets.length === 0 && sets.length > 0) sets.unshift(readSet(game, null));
    const isSame =
      sets.length === this.#sets.length && sets.every((set, at) => sameSet(game, set, this.#sets[at].set));
    if (!isSame) this.#list(sets);
    for (const { set, input } of [...this.#presets, ...this.#sets])
      input.checked = sameSet(game, set, chosen);
    this.element.hidden = this.#presets.length + sets.length === 0;
  }

  /** @param {RuleSet[]} sets */
  #list(sets) {
    this.#sets = sets.map((set) => this.#choice(set));
    const labels = this.#sets.map(({ set, input }) => {
      const face = isOwn(this.game, set)
        ? [icon("home"), set.name || gettext("Our own rules")]
        : [gettext("The usual rules")];
      return el("label", {}, input, el("span", {}, face));
    });
    this.#own.replaceChildren(...labels);
  }

  /** @param {RuleSet} set */
  #choice(set) {
    return {
      set,
      input: el("input", { type: "radio", name: this.#group, onchange: () => this.onPick(set) }),
    };
  }
}

/** The Hungarian pack has a small picture of its own, so that showing it does not fetch all its drawings.
 * @param {{pack: string, cards: string[]}} preset */
function picture({ pack, cards }) {
  const content =
    pack === "hungarian"
      ? el("img", { src: url("/static/art/tell-fan.svg"), alt: "", width: 150, height: 110 })
      : withPack(pack, () => cards.map(cardElement));
  return el("span", { class: "set-picture", "aria-hidden": true }, content);
}
