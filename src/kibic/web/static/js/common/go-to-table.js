import { post, url } from "./api.js";

let isGoing = false;
// Back from the table, the browser may restore this page just as it was left.
addEventListener("pageshow", () => {
  isGoing = false;
});

/**
 * Asks for a place at a table and goes there. Throws the server's refusal.
 * A double tap asks once: with no cookie yet, the server would take it for two players.
 * @param {string} path @param {Record<string, unknown>} body
 */
export async function goToTable(path, body) {
  if (isGoing) return;
  isGoing = true;
  try {
    location.assign(url(`/t/${(await post(path, body)).id}`));
  } catch (refusal) {
    isGoing = false;
    throw refusal;
  }
}
