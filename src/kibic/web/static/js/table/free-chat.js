// Among strangers, typed messages need everyone's agreement.

import { toggle } from "../common/controls.js";
import { toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext, listOf } from "../common/i18n.js";
import { settings } from "../common/settings.js";
import { askName } from "./joining.js";
import { isMuted } from "./muting.js";
import { isBlocked } from "./person.js";

/** @import {Visit} from "./visit.js" */

/** The switch for one's own agreement. It shows `form` only while typing is allowed.
 * @param {Visit} visit @param {HTMLElement} form */
export function freeChatSwitch(visit, form) {
  const agreement = toggle(gettext("Allow typed messages"), false, async (agree) => {
    const isMember = visit.table.member || (await askName(visit));
    if (!isMember || !(await visit.ask("free-chat", { agree }))) render();
  });
  const status = el("p", { class: "note", role: "status" });
  const element = el("div", { class: "free-chat", hidden: true }, agreement, status);
  // Each person's wish is announced once, so that nobody can pester with it.
  const announced = new Set();

  function render() {
    const { free_chat, member } = visit.table;
    element.hidden = !free_chat;
    form.hidden = Boolean(free_chat && (!member || free_chat.waiting.length));
    if (!free_chat) return;
    const agrees = free_chat.agreed.includes(member ?? "");
    agreement.control.checked = agrees;
    const sentence = !agrees
      ? gettext("At an open table, you can type messages only while everyone agrees.")
      : free_chat.waiting.length
        ? gettext("Not agreed yet: {names}", { names: listOf(free_chat.waiting.map(nameOf)) })
        : "";
    if (status.textContent !== sentence) status.textContent = sentence;
    const asking = free_chat.agreed.find(
      (one) => !announced.has(one) && !isMuted(one) && !isBlocked(visit, one),
    );
    for (const one of free_chat.agreed) announced.add(one);
    if (asking && member && !agrees && !settings.muteChat)
      toast(
        gettext("{name} would like to type messages. You can allow that in the chat.", {
          name: nameOf(asking),
        }),
      );
  }

  /** @param {string} member */
  function nameOf(member) {
    const { seats, onlookers } = visit.table;
    const seat = seats.findIndex((one) => one.member === member);
    if (seat >= 0) return visit.nameOf(seat);
    return visit.onlookerName(onlookers.find((one) => one.member === member) ?? { name: "" });
  }

  let shown = "";
  visit.on("table", ({ free_chat, member }) => {
    const now = JSON.stringify([free_chat, member]);
    if (now !== shown) render();
    shown = now;
  });
  return element;
}
