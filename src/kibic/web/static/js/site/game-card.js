// A game's card on the home page: the choice of rules, and all that "Play now" will use.

import { url } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { levelName } from "../common/games.js";
import { presetOf, rulesTitle } from "../common/house-rules.js";
import { gettext, ngettext } from "../common/i18n.js";
import { playPeople } from "../common/quick-play.js";
import { rulesQuery } from "../rule-form/rule-sets.js";
import { SetPicker } from "../rule-form/set-picker.js";
import { botLevel, lastChoices, planFor, playBots, rememberChoices } from "./starting.js";

// More would crowd the page, so they are folded away.
const SENTENCES_SHOWN = 2;

/** @param {HTMLElement} section @returns {() => void} Shows what the browser remembers now. */
export function gameCard(section) {
  const game = section.dataset.game ?? "";
  const play = find("[data-play]", HTMLButtonElement, section);
  const [against, how] = play.querySelectorAll("small");
  const details = find(".will-play", HTMLElement, section);
  // Kept here too, since the browser's storage may be shut.
  let choices = lastChoices(game);
  const picker = new SetPicker(game, (set) => {
    choices = { ...choices, ...set };
    rememberChoices(game, set);
    show();
  });
  find(".which-rules", HTMLElement, section).append(picker.element);
  play.onclick = () => playBots(game, choices);
  section.querySelector("[data-people]")?.addEventListener("click", () => playPeople(game, choices.rules));

  /** @param {number} players @param {string} title */
  function caption(players, title) {
    const bots = ngettext("against {n} bot", "against {n} bots", players - 1);
    against.textContent = `${bots} · ${levelName(botLevel())}`;
    how.textContent = title || gettext("The usual rules");
  }

  async function show() {
    const shown = choices;
    const { players, rules, name, own } = shown;
    const preset = presetOf(game, rules);
    const query = rulesQuery(game, rules);
    picker.show({ name, rules }, own);
    caption(players, rulesTitle(game, rules, name));
    find("[data-rules]", HTMLAnchorElement, section).href = url(`/rules/${game}${query}`);
    find("[data-learn]", HTMLAnchorElement, section).href = url(`/learn/${game}${preset ? query : ""}`);
    details.replaceChildren(...(preset ? [el("p", { class: "summary" }, preset.summary)] : []));
    // Whatever goes wrong here is said when "Play now" is tapped.
    const plan = await planFor(game, shown).catch(() => null);
    if (!plan || shown !== choices) return;
    caption(plan.players, rulesTitle(game, plan.table_rules, name));
    const notes = [...plan.notes, plan.pack_note].join(" ").trim();
    if (notes) details.append(el("p", {}, notes));
    if (preset || plan.sentences.length === 0) return;
    const sentences = el("p", {}, plan.sentences.join(" "));
    const folded = () => el("details", {}, el("summary", {}, gettext("What these rules say")), sentences);
    details.append(plan.sentences.length > SENTENCES_SHOWN ? folded() : sentences);
  }

  return () => {
    choices = lastChoices(game);
    show();
  };
}
