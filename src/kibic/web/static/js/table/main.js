// The page /t/{id}: the waiting room until the cards are dealt, and then the game.

import { mountBoard } from "../board/index.js";
import { ignoreDoubleTaps } from "../board/taps.js";
import { toast } from "../common/dialogs.js";
import { el, find } from "../common/dom.js";
import { isSlow } from "../common/durations.js";
import { gameTitle } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { showTablePace } from "../common/settings-dialog.js";
import { showBanners } from "./banners.js";
import { Chat } from "./chat.js";
import { alertToChat } from "./chat-alert.js";
import { GameRoom } from "./game-room.js";
import { explainLeavingAfterBlock } from "./person.js";
import { dealWhenOthersLeave } from "./rematch.js";
import { Visit } from "./visit.js";
import { keepAwake } from "./wake-lock.js";

/** @import {DealtTable, LiveTable} from "./types.js" */

const page = find("#table", HTMLElement);
const room = find(".room", HTMLElement);
const { id = "", game = "" } = page.dataset;
const visit = new Visit(id);
const chat = new Chat(visit);
const boardFrame = el("div");
const board = await mountBoard(boardFrame, {
  game,
  act: {
    move: (move) => visit.connection.move(visit.table.revision, move),
    undo: (count) => visit.post("undo", { revision: visit.table.revision, count }),
    offers: (cards) => visit.post("offers", { cards }),
  },
});
const gameRoom = new GameRoom(visit, board, boardFrame, chat);
let isWaitingRoomOpen = false;
let isQuickFollowed = false;
/** @type {string | null} */
let member = null;
/** @type {Promise<(table: LiveTable) => void> | null} */
let slowVisit = null;

/** @param {LiveTable} table @returns {table is DealtTable} */
const isDealt = (table) => table.view !== null;

/** @param {LiveTable} table */
async function show(table) {
  const isMyTurn = table.seat !== null && table.to_move === table.seat;
  document.title = [isMyTurn && `● ${gettext("Your turn")}`, gameTitle(game), "Kibic"]
    .filter(Boolean)
    .join(" · ");
  if (member && !table.member && !table.is_removed)
    toast(gettext("You no longer have a place at this table on this device."));
  member = table.member;
  document.body.classList.toggle("playing", table.status !== "waiting");
  if (table.quick && !isQuickFollowed) {
    isQuickFollowed = true;
    import("./quick-table.js").then(({ followQuickTable }) => followQuickTable(visit, banners));
  }
  if (isSlow(table.options.clock)) {
    slowVisit ??= import("./slow.js").then(({ beginSlowVisit }) => beginSlowVisit(visit, board, banners));
  }
  if (isDealt(table)) {
    await gameRoom.show(table, room);
    return (await slowVisit)?.(table);
  }
  if (isWaitingRoomOpen) return;
  isWaitingRoomOpen = true;
  // A game against bots never sees the waiting room, so it is fetched only when needed.
  const waitingRoom = table.quick
    ? (await import("./quick-room.js")).quickRoom
    : (await import("./waiting-room.js")).waitingRoom;
  if (visit.table.status === "waiting") room.replaceChildren(waitingRoom(visit, chat));
}

/** A seat link carries its secret after the #, which no server logs. */
async function claimSeat() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!secret) return false;
  history.replaceState(null, "", location.pathname);
  return Boolean(await visit.ask("claim", { secret }));
}

showTablePace(() => {
  const { options, is_host } = visit.table;
  return options
    ? { pace: options.pace, change: is_host ? (pace) => visit.ask("settings", { pace }) : null }
    : null;
});
addEventListener("hashchange", async () => (await claimSeat()) && visit.connection.reopen());
ignoreDoubleTaps(page);
const banners = find(".banners", HTMLElement);
showBanners(visit, banners);
alertToChat(visit, chat, banners);
dealWhenOthersLeave(visit);
keepAwake(visit);
explainLeavingAfterBlock(visit);
visit.on("table", show);
await claimSeat();
visit.connection.start();
