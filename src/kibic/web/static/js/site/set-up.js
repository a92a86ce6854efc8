// Setting up a table: who plays, how well the bots play, and the house rules.

import { choices, toggle } from "../common/controls.js";
import { el, find } from "../common/dom.js";
import { clockOptions, isSlow } from "../common/durations.js";
import { LEVEL_CHOICES } from "../common/games.js";
import { gettext } from "../common/i18n.js";
import { listingSwitch } from "../common/listing.js";
import { changeSettings, settings } from "../common/settings.js";
import { playersStepper } from "../rule-form/players.js";
import { RuleForm } from "../rule-form/rule-form.js";
import { isOwn, setInLink } from "../rule-form/rule-sets.js";
import { slowOffer } from "../rule-form/slow-offer.js";
import { botLevel, lastChoices, openTable, rememberChoices } from "./starting.js";

const form = find(".set-up", HTMLFormElement);
const game = form.dataset.game ?? "";
const query = new URLSearchParams(location.search);
const last = lastChoices(game);

const wishes = {
  withFriends: query.has("friends"),
  level: botLevel(),
  clock: /** @type {number | null} */ (null),
  hints: false,
  listed: false,
};

const name = el("input", { type: "text", autocomplete: "given-name", maxlength: 300, value: settings.name });
const nameField = el("label", { class: "field" }, gettext("Your name"), name);
const listing = el(
  "div",
  {},
  listingSwitch(false, (listed) => wish({ listed })),
);
const botsFill = el(
  "p",
  { class: "note afterword" },
  gettext("Next you get a link to send. Bots fill any empty seats."),
);
const trouble = el("p", { class: "trouble", role: "alert" });
const submit = el("button", { class: "button primary wide" });

/** @type {[boolean, string][]} */
const company = [
  [false, gettext("Against bots")],
  [true, gettext("With friends")],
];
const slow = slowOffer(game, (change) => rules.edit({ change }));

const amongFriends = el(
  "details",
  { class: "fold" },
  el("summary", {}, gettext("Slow game, clock and hints")),
  choices(gettext("Time for a turn"), clockOptions(), wishes.clock, (clock) => wish({ clock })),
  slow.element,
  toggle(gettext("Players may ask for hints. The others see when they do."), false, (hints) =>
    wish({ hints }),
  ),
);

const players = playersStepper(game, gettext("Players, with you"), last.players, (players) =>
  rules.edit({ players }),
);
const rules = new RuleForm(game, last, {
  accept: (form) => slow.show(wishes.clock, form.rules),
  trouble: say,
  showPlayers: players.show,
});

form.append(
  choices(gettext("Who is playing?"), company, wishes.withFriends, (withFriends) => wish({ withFriends })),
  nameField,
  players.element,
  rules.playersNote,
  choices(gettext("How well the bots play"), LEVEL_CHOICES, wishes.level, (level) => wish({ level })),
  rules.element,
  listing,
  amongFriends,
  el("div", { class: "start" }, trouble, submit),
  botsFill,
);
wish({});
followLink();

/** @param {string} message */
function say(message) {
  trouble.textContent = message;
  if (message) trouble.scrollIntoView({ block: "nearest" });
}

/** @param {Partial<typeof wishes>} changes */
function wish(changes) {
  const { withFriends } = Object.assign(wishes, changes);
  nameField.hidden = listing.hidden = amongFriends.hidden = botsFill.hidden = !withFriends;
  slow.show(wishes.clock, rules.set.rules);
  submit.textContent = withFriends ? gettext("Open a table") : gettext("Deal the cards");
}

/** Takes the rules from the page's address, if it has any. */
async function followLink() {
  try {
    const set = setInLink(location.search);
    if (!set) return;
    if (!(await rules.edit(set))) throw new Error(trouble.textContent ?? "");
  } catch {
    return say(gettext("The rules in this link could not be read. Ask for the link again."));
  }
  const isFamilys = isOwn(game, rules.set);
  if (!isFamilys && !query.has("own")) return;
  rules.fold.open = true;
  const arrival = el("p", { class: "note form-note" }, gettext("These rules came with your link."));
  if (!query.has("own")) rules.element.prepend(arrival);
  rules.element.scrollIntoView();
  rules.element.addEventListener("change", () => arrival.remove(), { once: true });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { level, withFriends, clock, hints, listed } = wishes;
  say("");
  try {
    const plan = await rules.settled();
    const typed = withFriends ? name.value.trim() : settings.name;
    const table = { name: typed, level, ...(withFriends ? { clock, hints, listed } : { start: true }) };
    await openTable(game, plan, table);
    // The home page's one tap repeats the last game against bots; a family's rules are kept either way.
    // One deal was chosen for a slow game's sake, and is not one of them.
    const isForSlow = withFriends && isSlow(clock) && rules.set.rules.deals === 1;
    if (!isForSlow)
      rememberChoices(game, { ...rules.set, players: withFriends ? last.players : plan.players });
    changeSettings({ level, name: typed });
  } catch (refusal) {
    say(/** @type {Error} */ (refusal).message);
  }
});
