// The dialogs for settings and for the language.

import { post } from "./api.js";
import { cardElement } from "./cards.js";
import { choices, toggle } from "./controls.js";
import { openDialog, showRefusal } from "./dialogs.js";
import { el, icon } from "./dom.js";
import { LANGUAGES } from "./games.js";
import { gettext, language, pgettext } from "./i18n.js";
import { changeSettings, settings } from "./settings.js";

/** Reloads the page in another language. @param {string} tag */
export function switchLanguage(tag) {
  post(`/api/language/${tag}`).then(() => location.reload(), showRefusal);
}

/** Each language is named in itself, so that it can be found from any other. */
export function openLanguages() {
  const buttons = LANGUAGES.map(([tag, name]) => {
    const current = tag === language;
    const look = { class: current ? "button primary" : "button", lang: tag, "aria-current": current };
    return el("button", { type: "button", ...look, onclick: () => switchLanguage(tag) }, name);
  });
  return openDialog(gettext("Language"), el("div", { class: "languages" }, buttons));
}

/** @typedef {{pace: string, change: ((pace: string) => unknown) | null}} TablePace `change` is the host's alone. */

/** @type {() => TablePace | null} */
let tablePace = () => null;

/** At a table the settings show its pace, not the one that this browser gives new tables.
 * @param {() => TablePace | null} source */
export function showTablePace(source) {
  tablePace = source;
}

function paceChoices() {
  /** @type {[string, string][]} */
  const paces = [
    ["slow", pgettext("bot pace", "Slow")],
    ["normal", pgettext("bot pace", "Normal")],
    ["fast", pgettext("bot pace", "Fast")],
  ];
  const table = tablePace();
  const row = choices(gettext("How fast the bots play"), paces, table?.pace ?? settings.pace, (pace) => {
    changeSettings({ pace });
    table?.change?.(pace);
  });
  row.disabled = table?.change === null;
  const why = gettext("At this table the host chooses how fast the bots play.");
  return [row, row.disabled && el("p", { class: "note" }, why)];
}

export function openSettings() {
  /** @param {"fourColour" | "largeCards" | "sound" | "callForMe" | "confirmCard" | "powerMarks"} key @param {string} label */
  const flag = (key, label) => toggle(label, settings[key], (on) => changeSettings({ [key]: on }));
  /** @type {[string, string][]} */
  const themes = [
    ["auto", pgettext("theme", "Automatic")],
    ["light", pgettext("theme", "Light")],
    ["dark", pgettext("theme", "Dark")],
  ];
  const languageButton = { type: "button", class: "button", onclick: openLanguages };
  return openDialog(
    gettext("Settings"),
    el("div", { class: "card-sample", "aria-hidden": true }, ["QS", "KH", "7D", "JC"].map(cardElement)),
    flag("largeCards", gettext("Larger cards")),
    flag("fourColour", gettext("A different colour for each suit")),
    flag("sound", gettext("Sounds")),
    flag("callForMe", gettext("Call “Makaó!” for me")),
    flag("confirmCard", gettext("In Makaó, confirm a card with a second tap")),
    flag("powerMarks", gettext("Mark the cards that do something")),
    paceChoices(),
    choices(gettext("Appearance"), themes, settings.theme, (theme) => changeSettings({ theme })),
    el(
      "div",
      { class: "stepper" },
      el("b", {}, gettext("Language")),
      el("button", languageButton, icon("globe"), new Map(LANGUAGES).get(language)),
    ),
  );
}
