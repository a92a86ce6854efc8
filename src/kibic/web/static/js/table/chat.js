import { button } from "../common/buttons.js";
import { toggle } from "../common/controls.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { changeSettings, onSettingsChange, settings } from "../common/settings.js";
import { freeChatSwitch } from "./free-chat.js";
import { askName } from "./joining.js";
import { isMuted, onMutedChange } from "./muting.js";
import { isBlocked, personButton } from "./person.js";

/** @import {ChatLine} from "./types.js" */

// The server counts 300 letters, and an emoji is several of the units that a field counts.
const LINE_LENGTH = 1200;
const LINES_KEPT = 100;

/** Sent by name, so that everyone reads them in their own language. @returns {Record<string, string>} */
const reactions = () => ({
  hello: gettext("Hello!"),
  well_played: gettext("Well played!"),
  thanks: gettext("Thanks!"),
  oops: gettext("Oops!"),
  wow: gettext("Wow!"),
  laugh: gettext("Ha ha!"),
  hurry: gettext("Your turn!"),
  good_game: gettext("Good game!"),
});

export class Chat {
  /** Told of each new line that is not muted. @type {(line: ChatLine, words: string) => void} */
  onLine = () => {};
  /** Told when this player has sent a reaction. @type {() => void} */
  onReacted = () => {};
  lines = el("div", { class: "chat-lines", role: "log", tabindex: 0, "aria-label": gettext("Chat") });
  #input = el("input", { maxlength: LINE_LENGTH, autocomplete: "off", "aria-label": gettext("Message") });

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    this.visit = visit;
    const presets = Object.entries(reactions()).map(([reaction, words]) =>
      button(words, async () => (await this.#say({ reaction })) && this.onReacted(), "small"),
    );
    const form = el(
      "form",
      { class: "chat-form", onsubmit: (event) => this.#submit(event) },
      this.#input,
      el("button", { class: "button primary" }, gettext("Send")),
    );
    const ways = [el("div", { class: "reactions" }, presets), form, freeChatSwitch(visit, form)];
    const talk = el("div", { class: "talk" }, this.lines, ways);
    const mute = toggle(gettext("Mute the chat"), settings.muteChat, (muteChat) =>
      changeSettings({ muteChat }),
    );
    this.element = el("div", { class: "chat" }, talk, mute);
    this.lines.dataset.empty = gettext("Nobody has said anything yet.");
    const obeyMute = () => {
      talk.hidden = settings.muteChat;
      mute.control.checked = settings.muteChat;
    };
    obeyMute();
    onSettingsChange(obeyMute);
    onMutedChange(() => this.#hideUnwanted());
    visit.on("table", ({ chat, blocked }) => {
      this.lines.classList.toggle("among-strangers", Boolean(visit.table.public));
      if (blocked) this.#hideUnwanted();
      if (!chat) return;
      this.lines.replaceChildren();
      for (const line of chat) this.#add(line);
    });
    visit.on("chat", (line) => {
      const words = this.#add(line);
      if (this.isHeard(line)) this.onLine(line, words);
    });
  }

  /** Whether anyone else has a line here, by which they can be reported even after they have left. */
  get hasOthersLines() {
    return this.lines.querySelector(".person") !== null;
  }

  scrollToEnd() {
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  /** @param {ChatLine} line */
  speaker(line) {
    const seat = this.visit.table.seats.findIndex(({ member }) => member === line.member);
    const name = seat < 0 ? this.visit.onlookerName(line) : this.visit.nameOf(seat);
    return line.seat === null ? gettext("{name} (onlooker)", { name }) : name;
  }

  /** @param {ChatLine} line */
  wordsOf(line) {
    return line.text ?? reactions()[line.reaction ?? ""] ?? "";
  }

  /** @param {ChatLine} line */
  isHeard(line) {
    return !settings.muteChat && !isMuted(line.member);
  }

  #hideUnwanted() {
    for (const line of this.lines.querySelectorAll("p")) {
      const member = line.dataset.member ?? "";
      line.hidden = isMuted(member) || isBlocked(this.visit, member);
    }
  }

  /** @param {ChatLine} line */
  #add(line) {
    const words = this.wordsOf(line);
    const look = {
      class: line.seat === null ? "onlooker" : null,
      "data-member": line.member,
      hidden: isMuted(line.member),
    };
    const name = this.speaker(line);
    const isOwn = line.member === this.visit.table.member;
    const speaker = isOwn
      ? el("b", {}, el("bdi", {}, name))
      : personButton(this.visit, line, name, this.lines);
    this.lines.append(el("p", look, speaker, " ", el("bdi", {}, words)));
    if (this.lines.children.length > LINES_KEPT) this.lines.firstChild?.remove();
    this.scrollToEnd();
    return words;
  }

  /** @param {SubmitEvent} event */
  async #submit(event) {
    event.preventDefault();
    const text = this.#input.value.trim();
    this.#input.value = "";
    // A line that did not get through is handed back.
    if (text && !(await this.#say({ text }))) this.#input.value ||= text;
  }

  /** @param {{text: string} | {reaction: string}} said */
  async #say(said) {
    if (!this.visit.table.member && !(await askName(this.visit))) return false;
    return Boolean(await this.visit.ask("chat", said));
  }
}
