// What happened at a slow table while its player was away.

import { MoveLog } from "../board/log.js";
import { narrate } from "../board/narration.js";
import { scrolling } from "../board/sheet.js";
import { button } from "../common/buttons.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { recall, remember } from "../common/memory.js";

const TABLES_REMEMBERED = 30;

/** Notes how far this browser has seen the table, and returns how far it had before.
 * @param {import("./types.js").LiveTable} table @returns {{match: string, revision: number} | undefined} */
function noteSeen({ id, match, revision }) {
  const stored = recall("seenTables");
  const seen = Array.isArray(stored) ? stored : [];
  const others = seen.filter((one) => one?.id !== id).slice(0, TABLES_REMEMBERED - 1);
  remember("seenTables", [{ id, match, revision }, ...others]);
  return seen.find((one) => one?.id === id);
}

/** Call it with each table that the board has shown.
 * @param {import("./types.js").LiveTable} table @param {import("../board/board.js").Board} board */
export function tellMissed(table, board) {
  const { missed = [], status, seat, match, revision } = table;
  // An onlooker is told nothing, and may yet turn out to be a player on a new device.
  if (seat === null) return;
  const before = noteSeen(table);
  const isNewMatch = Boolean(before?.match) && before?.match !== match;
  if (status !== "playing" || (before?.revision === revision && !isNewMatch)) return;
  if (!table.recent || !(isNewMatch || missed.some((event) => event.kind !== "deal"))) return;

  const log = new MoveLog();
  const { words } = board.screen;
  for (const event of missed) log.add(event, (told) => narrate(told, words, seat, board.nameOf), Infinity);
  // The log has the newest first, but this is read as a story.
  log.list.append(...[...log.list.children].reverse());
  const title = gettext("Since your last move");
  const news = gettext("The last match has ended, and a new one has begun. Its result is in My games.");
  const onward = button(gettext("Continue"), () => dialog.close(), "primary");
  document.querySelector("dialog.missed")?.remove();
  const dialog = openDialog(
    title,
    scrolling(title, ...(isNewMatch ? [el("p", {}, news)] : []), log.list),
    el("div", { class: "actions" }, onward),
  );
  dialog.classList.add("missed");
  onward.focus();
}
