// The page /daily: for each game, the way to today's table or how it went. `?day=` shows an earlier day.

import { get, url } from "../common/api.js";
import { timeOfDay } from "../common/dates.js";
import { showRefusal } from "../common/dialogs.js";
import { el, find, icon } from "../common/dom.js";
import { goToTable } from "../common/go-to-table.js";
import { gettext } from "../common/i18n.js";
import { settings } from "../common/settings.js";
import { outcomeOf } from "./outcome.js";
import { dayName, streakName } from "./words.js";

/** @import {Daily} from "./types.js" */

const MASTER_MS = 2500;

const day = new URLSearchParams(location.search).get("day");
const sections = [...document.querySelectorAll("[data-game]")];
const trouble = find("[data-trouble]", HTMLElement);

async function open() {
  try {
    const [first] = await Promise.all(sections.map(show));
    describeDay(first);
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  } catch (refusal) {
    trouble.textContent = /** @type {Error} */ (refusal).message;
  }
}

/** @param {Element} section @returns {Promise<Daily>} */
function fetchDaily(section) {
  return get(
    `/api/daily/${section.getAttribute("data-game")}${day ? `?day=${encodeURIComponent(day)}` : ""}`,
  );
}

/** @param {Element} section */
async function show(section) {
  const daily = await fetchDaily(section);
  const parts = daily.outcome ? await outcomeOf(daily, daily.outcome) : invitation(daily);
  find(".try-body", HTMLElement, section).replaceChildren(el("div", {}, parts));
  if (daily.outcome && !daily.outcome.master) awaitMaster(section);
  return daily;
}

/** Redraws only once the master is done, so that nothing moves under the reader before. @param {Element} section */
function awaitMaster(section) {
  setTimeout(async () => {
    const daily = await fetchDaily(section).catch(() => null);
    if (daily?.outcome?.master) await show(section);
    else awaitMaster(section);
  }, MASTER_MS);
}

/** @param {Daily} daily */
function invitation({ game, day, today, table, by_points }) {
  const aim = by_points
    ? gettext("One deal. End as far ahead of both bots as you can.")
    : gettext("One game. Win in as few turns as you can.");
  const look = { class: "button primary wide", "aria-describedby": `${game}-title` };
  if (!table && day !== today) return [el("p", { class: "centred" }, gettext("You did not play this one."))];
  return [
    el("p", { class: "centred" }, aim),
    table
      ? el("a", { ...look, href: url(`/t/${table}`) }, icon("play"), gettext("Continue"))
      : el(
          "button",
          { ...look, type: "button", onclick: (event) => sitDown(game, event.currentTarget) },
          icon("play"),
          gettext("Play now"),
        ),
  ];
}

/** @param {string} game @param {HTMLButtonElement} button */
async function sitDown(game, button) {
  const label = [...button.childNodes];
  button.replaceChildren(gettext("Shuffling…"));
  try {
    await goToTable(`/api/daily/${game}`, { name: settings.name, pace: settings.pace });
  } catch (refusal) {
    button.replaceChildren(...label);
    showRefusal(refusal);
  }
}

/** @param {Daily} daily */
function describeDay({ day, today, ends, streak, earlier }) {
  find(".when", HTMLElement).replaceChildren(
    el("time", { datetime: day }, dayName(day)),
    streak && day === today ? el("b", {}, icon("star"), streakName(streak)) : "",
  );
  const time = timeOfDay(ends);
  find("[data-next]", HTMLElement).textContent = gettext("The next deal comes at {time}.", { time });
  const days = find(".small-print nav", HTMLElement);
  days.hidden = !earlier && day === today;
  days.replaceChildren(
    earlier
      ? el("a", { class: "button", href: url(`/daily?day=${earlier}`) }, icon("prev"), dayName(earlier))
      : "",
    day === today ? "" : el("a", { class: "button primary", href: url("/daily") }, gettext("Today's deal")),
  );
}

// Back from the table, the browser may restore this page just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && open());
open();
