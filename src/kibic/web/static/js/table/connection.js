// The socket to a table. Reconnecting is routine: the server greets with the whole table, and a move that
// it has not confirmed is sent again. The move's revision makes sure that it counts only once.
// Where no socket connects, polling takes its place.

import { Refusal, url } from "../common/api.js";
import { Polling } from "./polling.js";

const PING_MS = 15_000;
const SILENCE_MS = 6000;
const FIRST_SOCKET_MS = 3000;
const LONGEST_RETRY_MS = 5000;
const NO_SUCH_TABLE = 4404;

/** What start/early-socket.js opened, if it is still of use. @returns {{socket: WebSocket, heard: MessageEvent[]} | null} */
function takeEarlySocket() {
  const early = Reflect.get(globalThis, "kibicEarlySocket");
  Reflect.deleteProperty(globalThis, "kibicEarlySocket");
  clearTimeout(early?.patience);
  return early && early.socket.readyState <= WebSocket.OPEN ? early : null;
}

export class Connection {
  /** @type {WebSocket | Polling | null} */
  #socket = null;
  /** @type {{revision: number, move: string, resolve: () => void, reject: (why: Error) => void} | null} */
  #pending = null;
  #isGreeted = false;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #reason = "";
  #hasSocketWorked = false;

  /**
   * @param {string} path the socket's
   * @param {(message: any) => void} onMessage
   * @param {(isUp: boolean, reason: string) => void} onState `reason` is the server's, if it turned us away.
   */
  constructor(path, onMessage, onState) {
    this.address = new URL(url(path), location.href).href.replace(/^http/, "ws");
    this.tablePath = path.replace(/\/socket$/, "");
    this.onMessage = onMessage;
    this.onState = onState;
  }

  start() {
    setInterval(() => this.#send({ type: "ping" }), PING_MS);
    addEventListener("offline", () => this.#lose());
    addEventListener("online", () => this.reopen());
    // A page kept for the Back button must not go on holding the seat.
    addEventListener("pagehide", () => this.close());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      if (this.#socket) this.#send({ type: "ping" });
      else this.reopen();
    });
    this.reopen();
  }

  /** Also for when the cookie has changed, since a socket knows only the one that it opened with. */
  reopen() {
    this.#open(this.#socket instanceof Polling);
  }

  /** @param {boolean} byPolling @returns {void} */
  #open(byPolling) {
    this.close();
    const early = takeEarlySocket();
    const socket = byPolling ? new Polling(this.tablePath) : (early?.socket ?? this.#newSocket());
    if (!socket) return this.#open(true);
    socket.onmessage = (/** @type {{data: string}} */ { data }) => {
      this.#hasSocketWorked ||= !byPolling;
      this.#receive(JSON.parse(data));
    };
    socket.onclose = (/** @type {{code: number}} */ { code }) =>
      code === NO_SUCH_TABLE ? location.reload() : this.#lose();
    this.#socket = socket;
    const isFirst = !byPolling && !this.#hasSocketWorked;
    this.#watchdog = setTimeout(() => this.#lose(), isFirst ? FIRST_SOCKET_MS : 2 * SILENCE_MS);
    for (const { data } of early?.heard ?? [])
      early?.socket.dispatchEvent(new MessageEvent("message", { data }));
  }

  #newSocket() {
    try {
      return new WebSocket(this.address);
    } catch {
      return null; // Safari throws where its policy forbids the address.
    }
  }

  /** Polling may have won only because the server came back just then, or a socket was slow. */
  #returnToSocket() {
    const trial = this.#newSocket();
    if (!trial) return;
    const patience = setTimeout(() => trial.close(), 2 * SILENCE_MS);
    trial.onmessage = ({ data }) => {
      clearTimeout(patience);
      trial.close();
      if (JSON.parse(data).type !== "table" || !(this.#socket instanceof Polling)) return;
      this.#hasSocketWorked = true;
      this.#open(false);
    };
  }

  /** Settles when the table has moved on, or the move is refused. @param {number} revision @param {string} move */
  move(revision, move) {
    return new Promise((resolve, reject) => {
      this.#pending = { revision, move, resolve: () => resolve(null), reject };
      this.#send({ revision, move });
    });
  }

  /** @param {object} message */
  #send(message) {
    if (!this.#isGreeted || !this.#socket) return;
    this.#socket.send(JSON.stringify(message));
    this.#watchdog ||= setTimeout(() => this.#lose(), SILENCE_MS);
  }

  /** @param {any} message */
  #receive(message) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    const pending = this.#pending;
    if (message.type === "refusal") {
      if (!this.#isGreeted) this.#reason = message.message;
      else this.#finish()?.reject(new Refusal(message.code, message.message, 0));
      return;
    }
    this.onMessage(message);
    if (message.type !== "table") return;
    if (pending && message.revision > pending.revision) this.#finish()?.resolve();
    if (this.#isGreeted) return;
    this.#isGreeted = true;
    this.#failures = 0;
    this.#reason = "";
    this.onState(true, "");
    if (this.#socket instanceof Polling) this.#returnToSocket();
    if (this.#pending) this.#send({ revision: this.#pending.revision, move: this.#pending.move });
  }

  #finish() {
    const pending = this.#pending;
    this.#pending = null;
    return pending;
  }

  /** @returns {void} */
  #lose() {
    const neverOpened = this.#socket instanceof WebSocket && !this.#isGreeted && !this.#reason;
    if (neverOpened && (!this.#hasSocketWorked || this.#failures > 1)) return this.#open(true);
    this.close();
    this.onState(false, this.#reason);
    const wait = Math.min(LONGEST_RETRY_MS, 300 * 2 ** this.#failures++);
    // Twenty phones must not all knock at the same instant after a restart.
    this.#retry = setTimeout(() => this.reopen(), wait * (0.6 + 0.4 * Math.random()));
  }

  /** Ends the socket and does not open another, until `reopen`. */
  close() {
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#isGreeted = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
