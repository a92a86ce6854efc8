// Marks a table's house rules on the rules page: at the top, and beside the rule that each one changes.

import { get } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { houseRules } from "../common/house-rules.js";
import { gettext } from "../common/i18n.js";

const { game = "", table } = find(".rules", HTMLElement).dataset;

/** @param {string} sentence */
const item = (sentence) => el("li", {}, sentence);

/** @param {Node | string} content */
function summarise(content) {
  const heading = el("b", {}, gettext("At this table"));
  find("#in-force", HTMLElement).append(el("div", { class: "house-rule" }, heading, content));
}

/** @param {{game: string, rules: import("../common/house-rules.js").Rules}} played */
async function mark(played) {
  if (played.game !== game) return;
  const inForce = new Map(Object.entries(await houseRules(game, played.rules)));
  const list = el("ul", {}, [...inForce.values()].map(item));
  summarise(inForce.size ? list : gettext("The traditional rules apply, just as written here."));
  for (const [option, sentence] of inForce) {
    const place = document.querySelector(`[data-option="${option}"]`);
    // A rule that has no place in the text is named at the top only.
    if (!(place instanceof HTMLElement)) continue;
    place.append(sentence);
    place.hidden = false;
  }
}

// The page itself speaks of the numbers.
const optional = GAMES[game].options.filter((option) => option.type !== "number");
find("#optional-rules", HTMLElement).prepend(...optional.map((option) => item(option.label)));
if (table)
  get(`/api/tables/${table}`)
    .then(mark)
    .catch((refusal) => summarise(refusal.message));
