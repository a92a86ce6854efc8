// Requests to the server, which may be mounted under a sub-path.

import { gettext } from "./i18n.js";

/** A request that was refused or never arrived. Its message is in the player's language. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {number} status 0 when there was no answer */
  constructor(code, message, status) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/**
 * A file under /static/ gets the versioned address that the browser may keep for good.
 * @param {string} path from the app's root, such as "/api/tables"
 */
export function url(path) {
  const { root = "", assets } = document.body.dataset;
  return root + (assets ? path.replace(/^\/static\//, `/assets/${assets}/`) : path);
}

/**
 * Throws a `Refusal`. A file is sent as it is, and any other body as JSON.
 * @param {string} method @param {string} path @param {unknown} [body] @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, signal) {
  const isRaw = body === undefined || body instanceof Blob;
  const content = isRaw
    ? { body }
    : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(url(path), { method, signal, ...content }).catch(() => {
    throw new Refusal("offline", gettext("No connection. Check your network and try again."), 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const message = answer?.message ?? gettext("Something went wrong. Please try again.");
  throw new Refusal(answer?.code ?? "failed", message, response.status);
}

/** @param {string} path */
export function get(path) {
  return request("GET", path);
}

/** @param {string} path @param {unknown} [body] */
export function post(path, body = {}) {
  return request("POST", path, body);
}
