// The dialog for blocking someone and for reporting their name or a line.

import { post, Refusal } from "./api.js";
import { button } from "./buttons.js";
import { openDialog, showRefusal, toast } from "./dialogs.js";
import { el, icon } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {{table: string, member: string} | {player: string}} who as the server knows them
 * @property {string} [line] something that they typed
 * @property {boolean} [hasNoName] `name` is only what the page calls them
 * @property {boolean} [isBlocked]
 * @property {string} [consequence] what a block does to the present table
 * @property {(blocks: any) => unknown} [onBlocked]
 */

/** @param {Subject} subject */
export function blockOrReport({ name, who, line, hasNoName, isBlocked, consequence, onBlocked }) {
  /** @param {object} more */
  const report = (more) => post("/api/reports", { ...who, ...more });
  const reported = gettext("Thank you. The report has gone to whoever runs this site.");
  const block = async () => {
    const blocks = await post("/api/me/blocks", who);
    dialog.close();
    // Later, since the closing dialog would take the notice with it.
    setTimeout(() => toast(gettext("Blocked: {name}", { name })));
    onBlocked?.(blocks);
  };
  const reports = [
    line && once(gettext("Report this message"), () => report({ text: line }), reported),
    !hasNoName && once(gettext("Report the name"), () => report({}), reported),
  ].filter(Boolean);
  const blocking = isBlocked
    ? [el("p", {}, gettext("You have blocked this person. You can undo that on your own page."))]
    : [
        button(gettext("Block"), () => attempt(block), "", "block"),
        el(
          "p",
          { class: "note" },
          gettext("You will not be seated together again, nor see their messages. They are not told."),
          consequence && ` ${consequence}`,
        ),
      ];
  const dialog = openDialog(
    name,
    line && el("blockquote", {}, el("bdi", {}, line)),
    el("div", { class: "remedies" }, blocking, reports),
    reports.length > 0 &&
      el(
        "p",
        { class: "note" },
        "table" in who
          ? gettext("A report goes to whoever runs this site, with the last few chat lines.")
          : gettext("A report goes to whoever runs this site."),
      ),
  );
  dialog.classList.add("block-or-report");
}

/** A button that gives way to a sentence when its work is done.
 * @param {string} label @param {() => Promise<unknown>} work @param {string} done */
function once(label, work, done) {
  const onclick = async () => {
    if (!(await attempt(work))) return;
    const sentence = el("p", { class: "done", tabindex: -1 }, icon("check"), done);
    trigger.replaceWith(sentence);
    sentence.focus();
  };
  const trigger = button(label, onclick, "", "flag");
  return trigger;
}

/** Shows a refusal, and then answers false. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
    return true;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    showRefusal(refusal);
    return false;
  }
}
