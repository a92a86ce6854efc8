// The way out of a chat app's built-in browser, which may forget its cookies, into the phone's own.

import { post, url } from "./api.js";
import { button, roundButton } from "./buttons.js";
import { showRefusal } from "./dialogs.js";
import { el } from "./dom.js";
import { isHomeScreenApp } from "./download.js";
import { gettext } from "./i18n.js";
import { recall, remember } from "./memory.js";
import { sync } from "./sync.js";

// Apps name themselves. Android marks any built-in browser "wv", and on an iPhone one leaves out "Safari".
const SIGNS = /FBAN|FB_IAB|Instagram|Viber|Line\/|Snapchat|; wv\)|\((iPhone|iPad)(?!.*Safari)/;

/** An app on an iPhone's home screen also leaves out "Safari". @param {string} [agent] */
export const isInChatApp = (agent = navigator.userAgent) => SIGNS.test(agent) && !isHomeScreenApp();

/** The app's own "Open in browser" takes the present address along, so that must be the link. */
async function openLink() {
  const { secret } = await post("/api/me/link");
  await sync();
  const table = /\/t\/(\w+)$/.exec(location.pathname)?.[1];
  location.assign(url(`/me/device#${new URLSearchParams({ secret, ...(table ? { table } : {}) })}`));
}

export const leaveChatApp = () => openLink().catch(showRefusal);

/** A line with the offer, or null once it has been waved away. */
export function offerToLeave() {
  if (recall("staysInChatApp")) return null;
  const stay = () => {
    remember("staysInChatApp", true);
    line.remove();
  };
  const line = el(
    "div",
    { class: "way-out" },
    el("p", {}, gettext("This app may forget your games.")),
    button(gettext("Open in my browser"), leaveChatApp, "small"),
    roundButton(gettext("Close"), stay, "quiet small", "close"),
  );
  return line;
}
