import { button } from "../common/buttons.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { banner } from "./banner.js";

/** In the waiting room, shows the newest line above the page while the chat is scrolled out of sight.
 * @param {import("./visit.js").Visit} visit @param {import("./chat.js").Chat} chat @param {HTMLElement} area */
export function alertToChat(visit, chat, area) {
  const alert = area.appendChild(el("div", { class: "chat-alert" }));
  let isInSight = false;
  // The margin is for the bar with the Start button, which lies over the bottom of the page.
  const sight = { threshold: 0.9, rootMargin: "0px 0px -100px" };
  new IntersectionObserver((changes) => {
    isInSight = changes[changes.length - 1].intersectionRatio >= sight.threshold;
    if (isInSight) alert.replaceChildren();
  }, sight).observe(chat.lines);
  visit.on("table", ({ status, member }) => (status !== "waiting" || !member) && alert.replaceChildren());
  visit.on("chat", (line) => {
    const { status, member } = visit.table;
    if (status !== "waiting" || !member || line.member === member || isInSight || !chat.isHeard(line)) return;
    const show = () => {
      alert.replaceChildren();
      chat.lines.scrollIntoView({ block: "center" });
    };
    const said = `${chat.speaker(line)}: ${chat.wordsOf(line)}`;
    alert.replaceChildren(banner(said, button(gettext("Chat"), show, "primary small", "chat")));
  });
}
