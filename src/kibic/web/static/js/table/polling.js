// Stands in for a WebSocket where none connects: the same messages come as the answers to long requests.

import { post, Refusal, request } from "../common/api.js";

// The server answers within eight seconds, even with nothing to say.
const LONGEST_POLL_MS = 14_000;

export class Polling {
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  #aborter = new AbortController();

  /** @param {string} path the table's, such as "/api/tables/ID" */
  constructor(path) {
    this.path = path;
    this.#listen().catch((error) => this.#end(error));
  }

  /** @param {string} text a ping or a move */
  send(text) {
    const message = JSON.parse(text);
    // A poll that hangs ends by itself, and what a move changes comes with the next one.
    const sent = message.type === "ping" ? Promise.resolve() : post(`${this.path}/moves`, message);
    sent.then(
      () => this.#deliver({ type: "pong" }),
      (error) => (isServers(error) ? this.#refuse(error) : this.#end(error)),
    );
  }

  close() {
    this.#aborter.abort();
  }

  async #listen() {
    const reader = Math.random().toString(36).slice(2);
    const { signal } = this.#aborter;
    let sequence = null;
    for (let count = 0; !signal.aborted; count++) {
      const patience = setTimeout(() => this.close(), LONGEST_POLL_MS);
      /** @type {{sequence: number, messages: object[]}} */
      const answer = await request("POST", `${this.path}/poll`, { reader, count, sequence }, signal).finally(
        () => clearTimeout(patience),
      );
      sequence = answer.sequence;
      for (const message of answer.messages) this.#deliver(message);
    }
  }

  /** As with a socket, a listener's error does not end the connection. @param {object} message */
  #deliver(message) {
    queueMicrotask(() => this.onmessage?.({ data: JSON.stringify(message) }));
  }

  /** @param {Refusal} refusal */
  #refuse({ code, message }) {
    this.onmessage?.({ data: JSON.stringify({ type: "refusal", code, message }) });
  }

  /** @param {unknown} error */
  #end(error) {
    this.close();
    if (isServers(error)) this.#refuse(error);
    this.onclose?.({ code: isServers(error) ? 4000 + error.status : 1006 });
  }
}

/** Whether Kibic itself refused, and not the network or a proxy. @param {unknown} error @returns {error is Refusal} */
function isServers(error) {
  return error instanceof Refusal && error.code !== "offline" && error.code !== "failed";
}
