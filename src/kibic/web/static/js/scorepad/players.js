// Who plays, and to how many points.

import { stepper, toggle } from "../common/controls.js";
import { el } from "../common/dom.js";
import { GAMES } from "../common/games.js";
import { gettext } from "../common/i18n.js";

/** @import {Pad} from "./pad.js" */

const { min_players: fewest, max_players: most, options } = GAMES.fortuna;
const [target] = options.filter((option) => option.type === "number").filter(({ name }) => name === "target");
const [repeatSuits] = options.filter(({ name }) => name === "repeat_suits");

/**
 * The number of players is fixed once a score has been written.
 * @param {Pad | null} pad @param {string} action @param {(pad: Pad) => Promise<unknown>} save
 */
export function playersForm(pad, action, save) {
  const rules = { target: Number(target.default), repeat_suits: false, ...pad?.rules };
  const deals = pad?.deals ?? [];
  const inputs = Array.from({ length: most }, (_, player) =>
    el("input", { type: "text", maxlength: 24, autocomplete: "off", value: pad?.names[player] }),
  );
  const fields = inputs.map((input, player) =>
    el("label", { class: "field" }, gettext("Player {number}", { number: player + 1 }), input),
  );
  let players = 0;
  /** @param {number} count */
  const seat = (count) => {
    players = count;
    for (const [player, field] of fields.entries()) field.hidden = player >= count;
  };
  seat(pad?.names.length ?? 4);

  const trouble = el("p", { class: "trouble", role: "alert" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const names = inputs.slice(0, players).map((input) => input.value.trim());
    save({ version: 1, names, rules, deals }).catch((refusal) => {
      trouble.textContent = refusal.message;
    });
  };
  /** @param {Partial<Pad["rules"]>} change */
  const rule = (change) => Object.assign(rules, change);
  return el(
    "form",
    { class: "pad-names", novalidate: true, onsubmit },
    deals.length === 0 && stepper(gettext("Players"), players, fewest, most, seat),
    fields,
    el(
      "details",
      { class: "fold" },
      el("summary", {}, gettext("House rules")),
      stepper(target.label, rules.target, target.low, target.high, (n) => rule({ target: n }), 50),
      toggle(repeatSuits.label, rules.repeat_suits, (on) => rule({ repeat_suits: on })),
    ),
    trouble,
    el("button", { class: "button primary wide" }, action),
  );
}
