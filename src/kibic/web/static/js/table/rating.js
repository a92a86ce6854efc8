// Whether the match counts for the player's rating, and what it did to it. The server words the reasons.

import { get, Refusal } from "../common/api.js";
import { confirmDialog, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { signed } from "../common/numbers.js";

/** @import {Wire} from "../board/types.js" */
/** @import {Visit} from "./visit.js" */

/** Keeps every rating note on the page true. */
export class MatchRating {
  /** @type {Wire["MatchRating"] | null} */
  #known = null;
  #circumstances = "";
  #stage = "";
  #asked = 0;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    visit.on("table", () => this.#review());
    visit.on("hint", ({ seat }) => {
      if (seat === visit.table.seat && this.#isAtStake) this.#refresh();
    });
  }

  /**
   * A line that says whether the match counts. It is hidden until that is known.
   * @template {"li" | "p"} Tag @param {Tag} tag
   */
  note(tag) {
    return this.#fill(el(tag, { class: "rating-note" }));
  }

  /** The same in a sentence, for someone about to leave. Empty until it is known. */
  get stake() {
    return this.#known?.message ?? "";
  }

  get #isAtStake() {
    return this.#known?.status === "rated" || this.#known?.status === "loss_only";
  }

  /** Whether the player still wants a hint, once told its cost. Those who are still learning are not stopped. */
  async allowsHint() {
    if (!this.#isAtStake || this.#known?.provisional) return true;
    const cost = gettext(
      "This match will then not be rated. A hint after your first move also keeps you off the leaderboard for a few matches.",
    );
    return confirmDialog(gettext("Ask for a hint?"), cost, gettext("Show the hint"));
  }

  #review() {
    const { match, status, rules, seat, seats } = this.visit.table;
    const stage = `${match} ${status}`;
    const circumstances = JSON.stringify([stage, rules, seat, seats.map((one) => [one.member, one.covered])]);
    if (circumstances === this.#circumstances) return;
    if (stage !== this.#stage || seat === null) this.#show(null);
    this.#stage = stage;
    this.#circumstances = circumstances;
    if (seat !== null) this.#refresh();
  }

  async #refresh() {
    const asked = ++this.#asked;
    try {
      /** @type {Wire["MatchRating"]} */
      const now = await get(`${this.visit.path}/rating`);
      if (asked !== this.#asked) return;
      const hasChanged = this.#known && this.#known.status !== now.status;
      if (hasChanged && this.visit.table.status === "playing") toast(now.message);
      this.#show(now);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      // Asked again with the table's next message.
      this.#circumstances = "";
    }
  }

  /** @param {Wire["MatchRating"] | null} known */
  #show(known) {
    this.#known = known;
    for (const note of document.querySelectorAll(".rating-note")) this.#fill(note);
  }

  /** @template {Element} T @param {T} note */
  #fill(note) {
    const known = this.#known;
    note.toggleAttribute("hidden", !known);
    if (!known) return note;
    const { before, after, reason, message, provisional } = known;
    if (before === null || after === null) {
      note.replaceChildren(message);
      return note;
    }
    const change = after - before;
    const label = provisional ? gettext("Your provisional rating:") : gettext("Your rating:");
    note.replaceChildren(
      reason ? el("span", { class: "rating-reason" }, message, " ") : "",
      `${label} `,
      el("b", {}, after, " ", el("span", { class: change < 0 ? "fall" : "rise" }, `(${signed(change)})`)),
    );
    return note;
  }
}
