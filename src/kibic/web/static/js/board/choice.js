import { answerOf, openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { ignoreDoubleTaps } from "./taps.js";

/**
 * Asks for one of a few choices; null if the player cancels.
 * @template T
 * @param {string} name For the style sheet.
 * @param {string} title
 * @param {{value: T, label: (Node | string)[], marked?: boolean}[]} choices
 * @returns {Promise<T | null>}
 */
export async function choose(name, title, choices) {
  const buttons = choices.map(({ label, marked }, order) => {
    const look = marked ? "button choice marked" : "button choice";
    return el("button", { type: "button", class: look, onclick: () => dialog.close(String(order)) }, label);
  });
  const dialog = openDialog(title, el("div", { class: "choice-list" }, buttons));
  dialog.classList.add("question", name);
  ignoreDoubleTaps(dialog);
  (buttons[choices.findIndex((choice) => choice.marked)] ?? buttons[0]).focus();
  const answer = await answerOf(dialog);
  return answer ? choices[Number(answer)].value : null;
}
