// Setting up a table: who plays, how well the bots play, and the house rules.

import { choices, stepper, toggle } from "../common/controls.js";
import { el, find } from "../common/dom.js";
import { GAMES, LEVELS, levelName } from "../common/games.js";
import { houseRules, houseRulesForm } from "../common/house-rules.js";
import { gettext, ngettext, pgettext } from "../common/i18n.js";
import { changeSettings, settings } from "../common/settings.js";
import { botLevel, lastChoices, openTable, rememberChoices } from "./starting.js";

const form = find(".set-up", HTMLFormElement);
const game = form.dataset.game ?? "";
const kind = GAMES[game];

const wishes = {
  ...lastChoices(game),
  withFriends: new URLSearchParams(location.search).has("friends"),
  level: botLevel(),
  clock: /** @type {number | null} */ (null),
  hints: false,
};

const name = el("input", { type: "text", autocomplete: "given-name", maxlength: 30, value: settings.name });
const nameField = el("label", { class: "field" }, gettext("Your name"), name);
const botsFill = el(
  "p",
  { class: "note afterword" },
  gettext("Next you get a link to send. Bots fill any empty seats."),
);
const rulesInForce = el("small");
const trouble = el("p", { class: "trouble", role: "alert" });
const submit = el("button", { class: "button primary wide" });

/** @type {[boolean, string][]} */
const company = [
  [false, gettext("Against bots")],
  [true, gettext("With friends")],
];
/** @type {[string, string][]} */
const levels = LEVELS.map((level) => [level, levelName(level)]);
/** @type {[number | null, string][]} */
const clocks = [30, 60, 120].map((n) => [n, gettext("{n} s", { n })]);
clocks.unshift([null, pgettext("turn clock", "None")]);

const amongFriends = el(
  "details",
  { class: "fold" },
  el("summary", {}, gettext("Clock and hints")),
  choices(gettext("Time for a turn"), clocks, wishes.clock, (clock) => wish({ clock })),
  toggle(gettext("Players may ask for hints. The others see when they do."), false, (hints) =>
    wish({ hints }),
  ),
);

form.append(
  choices(gettext("Who is playing?"), company, wishes.withFriends, (withFriends) => wish({ withFriends })),
  nameField,
  stepper(gettext("Players, with you"), wishes.players, kind.min_players, kind.max_players, (players) =>
    wish({ players }),
  ),
  choices(gettext("How well the bots play"), levels, wishes.level, (level) => wish({ level })),
  el(
    "details",
    { class: "fold" },
    el("summary", {}, gettext("House rules"), rulesInForce),
    houseRulesForm(game, wishes.rules, (rules) => wish({ rules })),
  ),
  amongFriends,
  trouble,
  submit,
  botsFill,
);
wish({});

/** @param {Partial<typeof wishes>} changes */
async function wish(changes) {
  const { withFriends, rules } = Object.assign(wishes, changes);
  nameField.hidden = amongFriends.hidden = botsFill.hidden = !withFriends;
  submit.textContent = withFriends ? gettext("Open a table") : gettext("Deal the cards");
  const answer = await houseRules(game, rules).then(Object.keys, (/** @type {Error} */ refusal) => refusal);
  if (rules !== wishes.rules) return;
  trouble.textContent = answer instanceof Error ? answer.message : "";
  if (answer instanceof Error) return;
  const changed = answer.length;
  rulesInForce.textContent = changed ? ngettext("{n} chosen", "{n} chosen", changed) : gettext("traditional");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { players, rules, level, withFriends, clock, hints } = wishes;
  const typed = withFriends ? name.value.trim() : settings.name;
  // The home page's one tap repeats the last game against bots; a family's rules are kept either way.
  rememberChoices(game, { players: withFriends ? lastChoices(game).players : players, rules });
  changeSettings({ level, name: typed });
  trouble.textContent = "";
  openTable(game, { players, rules, ...(withFriends ? { clock, hints } : { start: true }) }).catch(
    (refusal) => {
      trouble.textContent = refusal.message;
    },
  );
});
