// The move log and the chat: beside the table on a wide screen, and behind a button on a narrow one.

import { toolButton } from "../board/frame.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { bubble } from "./bubbles.js";

export class SidePanels {
  /**
   * @param {import("./visit.js").Visit} visit
   * @param {import("../board/board.js").Board} board
   * @param {import("./chat.js").Chat} chat
   */
  constructor(visit, board, chat) {
    const moves = el(
      "div",
      { class: "moves", tabindex: 0, role: "group", "aria-label": gettext("Moves") },
      board.log.list,
    );
    board.log.list.dataset.empty = gettext("No moves yet.");
    this.visit = visit;
    this.chat = chat;
    this.movesPanel = el("section", { class: "menu-card side-moves" }, el("h2", {}, gettext("Moves")), moves);
    this.chatPanel = el("section", { class: "menu-card side-chat" }, el("h2", {}, gettext("Chat")));
    this.movesButton = toolButton("list", gettext("Moves"), () =>
      lend(moves, this.movesPanel, gettext("Moves")),
    );
    this.chatButton = toolButton("chat", gettext("Chat"), () => this.#openChat());
    chat.onLine = (line, words) => {
      const said = `${chat.speaker(line)}: ${words}`;
      bubble(board, line.seat, line.seat === null ? said : words);
      if (chat.element.offsetParent || line.member === visit.table.member) return;
      board.log.announce(said);
      if (line.text) this.chatButton.classList.add("unread");
    };
  }

  render() {
    if (!this.chat.element.closest("dialog, .side-chat")) this.chatPanel.append(this.chat.element);
    this.chatPanel.hidden = this.chatButton.hidden = !this.visit.hasCompany && !this.chat.hasOthersLines;
  }

  #openChat() {
    const dialog = lend(this.chat.element, this.chatPanel, gettext("Chat"));
    this.chatButton.classList.remove("unread");
    this.chat.scrollToEnd();
    this.chat.onReacted = () => dialog.close();
  }
}

/** Shows a panel's contents in a dialog. @param {HTMLElement} contents @param {HTMLElement} home @param {string} title */
function lend(contents, home, title) {
  const dialog = openDialog(title, contents);
  dialog.addEventListener("close", () => home.append(contents));
  return dialog;
}
