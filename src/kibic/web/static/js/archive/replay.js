// The replay page.

import { mountBoard } from "../board/index.js";
import { get } from "../common/api.js";
import { usePack } from "../common/cards.js";
import { openDialog, toast } from "../common/dialogs.js";
import { el, find } from "../common/dom.js";
import { levelName } from "../common/games.js";
import { hasHouseRules, rulesTitle, withHouseRules } from "../common/house-rules.js";
import { gettext } from "../common/i18n.js";
import { fitOpenHands } from "./board-height.js";
import { wireControls } from "./controls.js";
import { holderName, ownSeat } from "./holders.js";
import { Playback } from "./playback.js";
import { offerRetry } from "./retry.js";
import { ReviewPanel } from "./review.js";
import { checkShuffle } from "./shuffle.js";
import { summarise } from "./summary.js";

/** @import {Match} from "./types.js" */

const page = find("#replay", HTMLElement);
/** @param {string} selector */
const part = (selector) => find(selector, HTMLElement, page);

open().catch((refusal) => part(".caption").replaceChildren(el("p", { role: "alert" }, refusal.message)));

async function open() {
  /** @type {Match} */
  const match = await get(`/api/matches/${page.dataset.id}`);
  usePack(/** @type {string | undefined} */ (match.rules.pack));
  const board = await mountBoard(part(".replay-board"), { game: match.game });
  const wanted = new URLSearchParams(location.hash.slice(1));
  const linkedSeat = [...match.seats.keys()].find((seat) => String(seat) === wanted.get("seat"));
  const playback = new Playback(match, board, linkedSeat ?? ownSeat(match) ?? 0);
  const review = new ReviewPanel(part(".review-body"), playback);
  summarise(part(".outcome"), playback);
  describe(playback);
  wireControls(part(".transport"), playback);
  wireViewer(playback, review);
  fitOpenHands(part(".replay-board"), playback);
  part("[data-retry]").addEventListener("click", () => offerRetry(playback, playback.ply));
  part("[data-shuffle]").addEventListener("click", () => checkShuffle(match));
  part("[data-share]").addEventListener("click", () => share(linkTo(playback)));
  part(".to-review").addEventListener("click", () => {
    part(".commentary").scrollIntoView();
    part("h1").focus({ preventScroll: true });
  });
  // Browsers refuse to have the address changed at the rate of a dragged slider.
  let noting = 0;
  playback.addEventListener("change", () => {
    clearTimeout(noting);
    noting = setTimeout(() => history.replaceState(null, "", linkTo(playback)), 300);
  });
  addEventListener("hashchange", () => location.reload());
  playback.faceUp = wanted.has("open");
  await playback.go(Number.parseInt(wanted.get("move") ?? "", 10) || 0);
  review.show(true);
}

/** @param {Playback} playback */
function describe({ match, rulesName }) {
  if (!hasHouseRules(match.game, match.rules)) return;
  const rules = withHouseRules(el("ul"), match.game, match.rules);
  const title = rulesTitle(match.game, match.rules, rulesName);
  part(".match-tools").append(el("details", { class: "fold" }, el("summary", {}, title), rules));
}

/** @param {Playback} playback @param {ReviewPanel} review */
function wireViewer(playback, review) {
  const select = find(".viewer select", HTMLSelectElement, page);
  const { seats, former, moves } = playback.match;
  const options = seats.map((last, seat) => {
    const before = former.filter((one) => one.seat === seat);
    const holders = before.at(-1)?.until === moves ? before : [...before, last];
    const name = holders
      .map((one) => (one.level ? `${holderName(one)} (${levelName(one.level)})` : holderName(one)))
      .join(" → ");
    return el("option", { value: seat, selected: seat === playback.seat }, name);
  });
  select.append(...options);
  select.addEventListener("change", () => {
    playback.look({ seat: Number(select.value) });
    review.show(false);
  });
}

/** @param {Playback} playback */
function linkTo({ ply, seat, faceUp }) {
  return `${location.origin}${location.pathname}#move=${ply}&seat=${seat}${faceUp ? "&open" : ""}`;
}

/** @param {string} link */
async function share(link) {
  try {
    await navigator.clipboard.writeText(link);
    toast(gettext("The link is copied. Anyone who has it can see this game."));
  } catch {
    // Plain HTTP, as on a home network, has no clipboard.
    const field = el("input", { value: link, readonly: true });
    openDialog(
      gettext("Link to this move"),
      el("label", { class: "field" }, gettext("Anyone who has this link can see the game."), field),
    );
    field.focus();
    field.select();
  }
}
