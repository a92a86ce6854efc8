// The form for a table's rules, at set-up and in the waiting room. The server says what each change leads to.

import { post } from "../common/api.js";
import { el } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { presetOf } from "../common/house-rules.js";
import { gettext, ngettext } from "../common/i18n.js";
import { Keeping } from "./keeping.js";
import { Options } from "./options.js";
import { Powers } from "./powers.js";
import { isOwn } from "./rule-sets.js";
import { SetPicker } from "./set-picker.js";

/** @import {Rules} from "../common/house-rules.js" */
/** @import {Form} from "./powers.js" */
/** @import {RuleSet} from "./rule-sets.js" */
/** @typedef {Partial<RuleSet> & {players?: number, change?: Rules, card?: {key: string, power: string}}} Edit */
/**
 * @typedef {object} Listener
 * @property {(form: Form, isEdit: boolean) => unknown} accept may throw a refusal, which undoes the change
 * @property {(message: string) => void} trouble with "" once all is well
 * @property {(players: number) => void} showPlayers
 */

export class RuleForm {
  /** The line that says so when the players need a second pack. The page puts it beside their number. */
  playersNote = el("p", { class: "note form-note", role: "status" });
  #note = el("p", { class: "note form-note", role: "status" });
  #summary = el("p", { class: "note set-summary" });
  #count = el("small");
  /** @type {Form | null} */
  #form = null;
  /** @type {RuleSet | null} */
  #unkept;
  /** One change at a time, so that quick ones count in the order made. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {Error | null} */
  #refusal = null;
  #picker;
  #powers;
  #options;
  #keeping;

  /** @param {string} game @param {RuleSet & {players: number, own?: RuleSet | null}} start @param {Listener} listener */
  constructor(game, { name, rules, players, own = null }, listener) {
    this.game = game;
    this.listener = listener;
    /** @type {RuleSet} */
    this.set = { name, rules };
    this.players = players;
    this.#unkept = own;
    this.#picker = new SetPicker(game, (set) => this.edit(set));
    this.#powers = new Powers((key, power) => this.edit({ card: { key, power } }));
    this.#options = new Options(game, this.#powers.element, (change) => this.edit({ change }));
    this.#keeping = new Keeping(this, () => this.#show());
    const title = GAMES[game].presets.length ? gettext("Our own rules") : gettext("House rules");
    this.fold = el(
      "details",
      { class: "fold", ontoggle: () => this.#show() },
      el("summary", {}, title, this.#count),
      this.#options.element,
      this.#keeping.element,
    );
    this.element = el(
      "div",
      { class: "rule-form" },
      this.#picker.element,
      this.#summary,
      this.#note,
      this.fold,
    );
    this.#show();
    this.edit({});
  }

  /** Resolves to whether the change was accepted. @param {Edit} edit */
  edit(edit) {
    this.#waiting++;
    const done = this.#queue.then(() => this.#apply(edit));
    this.#queue = done;
    return done;
  }

  /** @param {string} name */
  rename(name) {
    return this.edit({ name });
  }

  /** The form after every change so far. Throws if a change that is still on its way is refused. */
  async settled() {
    if (this.#waiting === 0 && this.#form) return this.#form;
    await (this.#waiting ? this.#queue : this.edit({}));
    if (this.#refusal || !this.#form) throw this.#refusal;
    return this.#form;
  }

  /** @param {Edit} edit */
  async #apply(edit) {
    try {
      const draft = { ...this.set, players: this.players, ...edit };
      /** @type {Form} */
      const form = await post(`/api/games/${this.game}/form`, draft);
      await this.listener.accept(form, Object.keys(edit).length > 0);
      this.#form = form;
      this.set = { name: form.name, rules: form.rules };
      this.players = form.players;
      if (isOwn(this.game, this.set)) this.#unkept = this.set;
      this.#refusal = null;
      this.#tell(form, edit);
    } catch (refusal) {
      this.#refusal = /** @type {Error} */ (refusal);
    }
    this.listener.trouble(this.#refusal?.message ?? "");
    if (--this.#waiting === 0) {
      this.#show();
      this.listener.showPlayers(this.players);
    }
    return !this.#refusal;
  }

  /** Says what gave way, beside the control that caused it. @param {Form} form @param {Edit} edit */
  #tell({ notes, pack_note }, { change = {}, players }) {
    const beside = this.#options.placeOf(Object.keys(change)[0]);
    if (beside) beside.append(this.#note);
    else this.#summary.after(this.#note);
    // The note on the packs is repeated where the change was made, if that is far from the players.
    const isNew = beside && !this.playersNote.textContent;
    this.#note.textContent = players ? "" : [...notes, isNew ? pack_note : ""].join(" ").trim();
    this.playersNote.textContent = [...(players ? notes : []), pack_note].join(" ").trim();
  }

  #show() {
    const { game, set } = this;
    const preset = presetOf(game, set.rules);
    this.#picker.show(set, this.#unkept);
    const oneForm = gettext("This is one common form, put together from descriptions that differ.");
    this.#summary.textContent = preset ? `${preset.summary} ${oneForm}` : "";
    // Beside presets, a count of differences from the first of them would mean nothing.
    const changed = GAMES[game].presets.length ? 0 : (this.#form?.sentences.length ?? 0);
    this.#count.textContent = changed ? ngettext("{n} chosen", "{n} chosen", changed) : "";
    // The cards are drawn only when they can be seen, since that may fetch another pack.
    if (!this.#form || !this.fold.open) return;
    if (this.#form.cards.length) this.#powers.show(this.#form);
    this.#options.show(this.#form);
    this.#keeping.show();
  }
}
