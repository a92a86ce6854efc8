// Naming a set of rules, keeping it in this browser, and sending it as a link.

import { button } from "../common/buttons.js";
import { confirmDialog, openDialog, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { linkField, localOnlyWarning } from "../common/link-field.js";
import { forgetSet, keepSet, keptSets, MOST_KEPT, sameSet } from "./rule-sets.js";

/** @import {Form} from "./powers.js" */
/** @import {RuleSet} from "./rule-sets.js" */
/** @typedef {{game: string, set: RuleSet, rename: (name: string) => unknown, settled: () => Promise<Form>}} Owner */

export class Keeping {
  #name = el("input", { type: "text", maxlength: 300, autocomplete: "off" });
  #keep = button(gettext("Keep"), () => this.#store(), "", "star");
  #forget = button(gettext("Forget"), () => this.#drop(), "", "trash");

  /** @param {Owner} owner @param {() => void} onKept called when the kept sets have changed */
  constructor(owner, onKept) {
    this.owner = owner;
    this.onKept = onKept;
    this.#name.addEventListener("change", () => owner.rename(this.#name.value));
    this.#name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      // Enter would otherwise deal the cards.
      event.preventDefault();
      this.#keep.focus();
    });
    const send = button(gettext("Send as a link"), () => this.#send(), "", "link");
    this.element = el(
      "div",
      { class: "keeping" },
      el("label", { class: "field" }, gettext("A name for these rules"), this.#name),
      el("div", { class: "actions" }, this.#keep, send, this.#forget),
    );
  }

  show() {
    const { game, set } = this.owner;
    if (document.activeElement !== this.#name) this.#name.value = set.name;
    this.#forget.hidden = !keptSets(game).some(({ name }) => name === set.name);
  }

  async #store() {
    if (!(await this.owner.settled().catch(() => null))) return;
    const { game, set } = this.owner;
    if (!set.name) {
      toast(gettext("Give the rules a name first."));
      return this.#name.focus();
    }
    const isTaken = keptSets(game).some((kept) => kept.name === set.name && !sameSet(game, kept, set));
    const question = gettext("You already keep other rules under this name.");
    if (isTaken && !(await confirmDialog(set.name, question, gettext("Replace them")))) return;
    const outcomes = {
      kept: gettext("Kept. You will find them on the home page."),
      full: gettext("You can keep {most} sets of rules. Forget one first.", { most: MOST_KEPT }),
      failed: gettext("This browser cannot keep them. Send yourself the link instead."),
    };
    toast(outcomes[keepSet(game, set)]);
    this.onKept();
  }

  async #drop() {
    const { game, set } = this.owner;
    if (!(await confirmDialog(set.name, gettext("Forget these rules?"), gettext("Forget")))) return;
    forgetSet(game, set.name);
    this.owner.rename("");
  }

  async #send() {
    const form = await this.owner.settled().catch(() => null);
    if (!form) return;
    openDialog(
      form.name || gettext("Our own rules"),
      el("p", {}, gettext("Whoever opens this link can play by these rules, and keep them.")),
      form.local_only && localOnlyWarning("note"),
      linkField(gettext("Link to these rules"), form.link),
    );
  }
}
