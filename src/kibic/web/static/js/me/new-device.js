// The page that a device link opens, and on which a recovery code is typed. Nothing is spent before a tap.

import { post, url } from "../common/api.js";
import { el, find } from "../common/dom.js";
import { face } from "../common/faces.js";
import { gettext } from "../common/i18n.js";
import { linkField } from "../common/link-field.js";
import { sync } from "../common/sync.js";

/** @typedef {import("../board/types.js").Wire["Whose"]} Whose */

const card = find(".new-device", HTMLElement);
const trouble = el("p", { class: "trouble centred", role: "alert" });
const inLink = new URLSearchParams(location.hash.slice(1));
const table = inLink.get("table") ?? "";
const onward = url(/^\w+$/.test(table) ? `/t/${table}` : "/");

/** @param {string} title @param {string | null} faceName @param {...HTMLElement} parts */
function show(title, faceName, ...parts) {
  const heading = el("h1", { tabindex: -1 }, title);
  trouble.textContent = "";
  card.replaceChildren(...(faceName ? [face(faceName)] : []), heading, ...parts, trouble);
  heading.focus();
}

/** @param {Error} refusal */
function complain(refusal) {
  trouble.textContent = refusal.message;
}

/** @param {string} secret @returns {Promise<Whose>} */
const whose = (secret) => post("/api/me/claim/preview", { secret });

function askForCode() {
  const code = el("input", { inputmode: "numeric", autocomplete: "off", maxlength: 100, required: true });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const secret = code.value;
    whose(secret).then((player) => (player.own ? confirmCode(player) : offer(secret, player)), complain);
  };
  const form = el(
    "form",
    { onsubmit },
    el("label", { class: "field" }, gettext("The digits that you wrote down"), code),
    el("button", { class: "button primary wide" }, gettext("Continue")),
  );
  const otherwise = gettext("No code? On a device that knows you, open “My page” and choose “Add a device”.");
  show(gettext("Recovery code"), null, form, el("p", { class: "note afterword" }, otherwise));
}

/** @param {Whose} player */
function confirmCode(player) {
  const home = el("a", { class: "button primary wide", href: onward }, gettext("Home page"));
  show(
    gettext("The code is right"),
    player.face,
    el("p", {}, gettext("This device is already yours.")),
    home,
  );
}

/** @param {string} secret @param {Whose} player */
function offer(secret, { name, face: faceName }) {
  const yes = el("button", { type: "button", class: "button primary wide" }, gettext("Yes, that is me"));
  yes.onclick = async () => {
    yes.disabled = true;
    try {
      await post("/api/me/claim", { secret });
      await sync();
      location.replace(onward);
    } catch (refusal) {
      complain(/** @type {Error} */ (refusal));
      yes.disabled = false;
    }
  };
  const what = gettext("This device will share your seats, games and settings. What it has now is kept.");
  const care = gettext(
    "If someone else sent you this, say no: they would get your games and see your cards.",
  );
  show(
    name ? gettext("Are you {name}?", { name }) : gettext("Is this you?"),
    faceName,
    el("p", {}, what),
    el("p", { class: "note" }, care),
    el("div", { class: "answers" }, yes, el("a", { class: "button wide", href: url("/") }, gettext("No"))),
  );
}

/** The link is still in the browser that made it, as on the way out of a chat app. */
function sendOn() {
  show(
    gettext("Open this in your other browser"),
    null,
    el(
      "p",
      {},
      gettext("In a chat app, tap the three dots in a corner of the screen, and choose “Open in browser”."),
    ),
    el("p", {}, gettext("Or copy this link into the other browser. Give it to nobody else.")),
    linkField(gettext("Your private link"), location.href),
    el("div", { class: "actions" }, el("a", { class: "button", href: onward }, gettext("Stay here"))),
  );
}

/** @param {Error} refusal */
function deadLink(refusal) {
  const again = el("a", { class: "button", href: url("/me/device") }, gettext("I have a code"));
  const home = el("a", { class: "button primary", href: onward }, gettext("Continue"));
  const advice = gettext("Make a new link on your other device.");
  show(
    gettext("Add a device"),
    null,
    el("p", {}, `${refusal.message} ${advice}`),
    el("div", { class: "actions" }, home, again),
  );
}

addEventListener("hashchange", () => location.reload());
const secret = inLink.get("secret");
if (secret) whose(secret).then((player) => (player.own ? sendOn() : offer(secret, player)), deadLink);
else askForCode();
