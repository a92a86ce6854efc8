import { seatName } from "../board/names.js";
import { post, Refusal } from "../common/api.js";
import { showRefusal } from "../common/dialogs.js";
import { gettext } from "../common/i18n.js";
import { Connection } from "./connection.js";
import { MatchRating } from "./rating.js";

/** @import {LiveTable} from "./types.js" */

/** This browser's stay at one table: the newest word from the server, and the way to ask it for things. */
export class Visit {
  table = /** @type {LiveTable} */ ({});
  /** When `table` came, by `performance.now()`. */
  heardAt = 0;
  /** @type {Map<string, Set<(message: any) => void>>} */
  #listeners = new Map();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.path = `/api/tables/${id}`;
    this.connection = new Connection(
      `${this.path}/socket`,
      (message) => {
        if (message.type === "table") [this.table, this.heardAt] = [message, performance.now()];
        this.#tell(message.type, message);
      },
      (isUp, reason) => this.#tell("connection", { isUp, reason }),
    );
    this.rating = new MatchRating(this);
  }

  /**
   * @param {"table" | "chat" | "hint" | "connection"} type
   * @param {(message: any) => void} listener
   * @returns {() => void} Stops the listening.
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** Keeps a dialog's contents up to date until it closes. @param {HTMLDialogElement} dialog @param {() => void} render */
  follow(dialog, render) {
    render();
    dialog.addEventListener("close", this.on("table", render));
  }

  /** Throws a refusal. @param {string} action @param {object} [body] */
  post(action, body) {
    return post(`${this.path}/${action}`, body);
  }

  /** Shows a refusal, and then answers null. @param {string} action @param {object} [body] */
  async ask(action, body) {
    try {
      return await this.post(action, body);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      showRefusal(refusal);
      return null;
    }
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seatName(this.table.seats, seat, this.table.seat);
  }

  /** @param {{name: string}} onlooker */
  onlookerName(onlooker) {
    return onlooker.name || gettext("Guest");
  }

  /** Whether there is anyone but bots to talk to. */
  get hasCompany() {
    const people = [...this.table.seats, ...this.table.onlookers];
    return people.some(({ member }) => member && member !== this.table.member);
  }

  /** @param {string} type @param {unknown} message */
  #tell(type, message) {
    for (const listener of [...(this.#listeners.get(type) ?? [])]) listener(message);
  }
}
