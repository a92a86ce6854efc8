// Marks a table's house rules on the rules page: at the top, and beside the rule that each one changes.

import { get } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { houseRules, optionalRules } from "../common/house-rules.js";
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
function mark(played) {
  if (played.game !== game) return;
  const inForce = houseRules(game, played.rules);
  const list = el("ul", {}, [...inForce.values()].map(item));
  summarise(inForce.size ? list : gettext("The traditional rules apply, just as written here."));
  for (const [option, sentence] of inForce) {
    const place = find(`[data-option="${option}"]`, HTMLElement);
    place.append(sentence);
    place.hidden = false;
  }
}

find("#optional-rules", HTMLElement).prepend(...optionalRules(game).map(item));
if (table) get(`/api/tables/${table}`).then(mark, (refusal) => summarise(refusal.message));
