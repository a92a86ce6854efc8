// "My games": this browser's unfinished and past games, its results, and deleting them.

import { get, post, request } from "../common/api.js";
import { confirmDialog, showRefusal } from "../common/dialogs.js";
import { find } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { leftEntry, pastEntry, resultTable, unfinishedEntry, uploadEntry } from "./entries.js";
import { confirmGivingUp, possibleStake } from "./giving-up.js";
import { wireUpload } from "./upload.js";

/** @import {History, PastGame} from "./types.js" */

const more = find("[data-more]", HTMLButtonElement);
const forgetAll = find("[data-forget]", HTMLButtonElement);
/** @type {PastGame[]} */
let past = [];

/** @param {string} name @param {HTMLElement[]} lines */
function fill(name, lines) {
  const section = find(`[data-list=${name}]`, HTMLElement);
  find("ul, .tallies", HTMLElement, section).replaceChildren(...lines);
  section.hidden = lines.length === 0;
}

/** @param {number} wanted At least this many past games are shown, if there are as many. */
async function show(wanted = 0) {
  /** @type {[History, {tables: import("./entries.js").OpenTable[]}]} */
  let [history, { tables }] = await Promise.all([get("/api/me/games"), get("/api/me/tables")]);
  past = history.games;
  while (history.more && past.length < wanted) {
    history = await get(`/api/me/games?skip=${past.length}`);
    past.push(...history.games);
  }
  const { statistics, uploads, left } = history;
  const talliesOf = (/** @type {string} */ game) => statistics.filter((tally) => tally.game === game);
  const played = Object.keys(GAMES).filter((game) => talliesOf(game).length);
  fill(
    "unfinished",
    tables.map((table) => unfinishedEntry(table, () => leave(table))),
  );
  fill(
    "statistics",
    played.map((game) => resultTable(game, talliesOf(game))),
  );
  fill(
    "games",
    [...past, ...left]
      .sort((one, other) => other.finished - one.finished)
      .map((game) =>
        "seats" in game ? pastEntry(game, () => forget(game.id)) : leftEntry(game, () => forget(game.id)),
      ),
  );
  fill(
    "uploads",
    uploads.map((upload) => uploadEntry(upload, () => forget(upload.id))),
  );
  more.hidden = !history.more;
  forgetAll.disabled = past.length + left.length + uploads.length === 0;
  find(".nothing-yet", HTMLElement).hidden = !forgetAll.disabled || tables.length > 0;
}

/** @param {Promise<boolean>} confirmed @param {() => Promise<unknown>} action */
async function onceConfirmed(confirmed, action) {
  if (!(await confirmed)) return;
  try {
    await action();
    await show(past.length - 1);
    find("h1", HTMLElement).focus({ preventScroll: true });
  } catch (refusal) {
    showRefusal(refusal);
  }
}

/** @param {string} id */
function forget(id) {
  const text = gettext(
    "This cannot be undone. If other people played, they keep the game, with your name and your chat lines taken off.",
  );
  const confirmed = confirmDialog(gettext("Delete this game?"), text, gettext("Delete"));
  return onceConfirmed(confirmed, () => request("DELETE", `/api/me/games/${id}`));
}

/** @param {import("./entries.js").OpenTable} table */
function leave({ id, status, names }) {
  if (status === "playing" && names.length === 0) {
    return onceConfirmed(confirmGivingUp(), () => post(`/api/tables/${id}/give-up`));
  }
  const loss = gettext("A bot plays on in your place. Unless you are already out, the game counts as lost.");
  const text = status === "playing" ? `${loss} ${possibleStake()}` : gettext("The game leaves your list.");
  const confirmed = confirmDialog(gettext("Give up this seat?"), text, gettext("Give up the seat"));
  return onceConfirmed(confirmed, () => post(`/api/tables/${id}/leave`));
}

forgetAll.addEventListener("click", () => {
  const text = gettext(
    "Your past games, results and opened records are deleted for good. Other people keep the games they played with you, with your name and your chat lines taken off. Unfinished games stay.",
  );
  onceConfirmed(confirmDialog(gettext("Delete your history?"), text, gettext("Delete")), () =>
    request("DELETE", "/api/me/games"),
  );
});

more.addEventListener("click", async () => {
  const first = past.length;
  await show(first + 1).catch(showRefusal);
  /** @type {HTMLElement | undefined} */ (document.querySelectorAll("[data-list=games] a")[first])?.focus();
});

wireUpload(find("[data-upload]", HTMLButtonElement), find("input[type=file]", HTMLInputElement));

// Also when the browser brings the page back as it was left.
function load() {
  show(past.length).catch((refusal) => {
    find("[data-load-trouble]", HTMLElement).textContent = refusal.message;
  });
}
addEventListener("pageshow", (event) => event.persisted && load());
load();
