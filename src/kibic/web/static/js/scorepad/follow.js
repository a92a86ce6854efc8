// Someone else's pad, kept up to date while the page is in view.

import { get } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { addUp, scoreCards } from "./scoring.js";
import { sheet, spoken } from "./sheet.js";

/** @import {Pad} from "./pad.js" */

const POLL_MS = 4000;

const place = find("#pad", HTMLElement);
const trouble = el("p", { class: "trouble centred", role: "alert" });
place.after(trouble);
let shown = "";

async function refresh() {
  /** @type {{pad: Pad}} */
  const { pad } = await get(`/api/scorepads/${encodeURIComponent(place.dataset.followed ?? "")}`);
  if (JSON.stringify(pad) === shown) return;
  const points = (await scoreCards(pad)).map((deal) => deal.map((entry) => entry?.points ?? null));
  const score = addUp(points, pad.names.length, pad.rules.target);
  const about = gettext("You are following this pad. New scores appear by themselves.");
  place.replaceChildren(...sheet(pad, score, about));
  if (shown) find("#pad-news", HTMLElement).textContent = spoken(pad, score);
  shown = JSON.stringify(pad);
}

async function follow() {
  try {
    if (!document.hidden) await refresh();
    trouble.textContent = "";
  } catch (refusal) {
    const { message, status } = /** @type {import("../common/api.js").Refusal} */ (refusal);
    if (trouble.textContent !== message) trouble.textContent = message;
    if (status === 404) return;
  }
  setTimeout(follow, POLL_MS);
}

follow();
