// Why this browser cannot get turn alerts, in a player's words.

import { isHomeScreenApp } from "../common/download.js";
import { gettext } from "../common/i18n.js";

/** @typedef {{isSecure: boolean, agent: string, hasTouch: boolean, isOnHomeScreen: boolean, hasPush: boolean, permission?: string}} Browser */

const CHAT_APPS =
  /FBAN|FBAV|FB_IAB|Instagram|Viber|WhatsApp|Telegram|Snapchat|MicroMessenger|\bLine\/|; wv\)/;

/** @returns {Browser} */
export function thisBrowser() {
  return {
    isSecure: isSecureContext,
    agent: navigator.userAgent,
    hasTouch: navigator.maxTouchPoints > 1,
    isOnHomeScreen: isHomeScreenApp(),
    hasPush: "serviceWorker" in navigator && "PushManager" in window && "Notification" in window,
    permission: Reflect.get(window, "Notification")?.permission,
  };
}

/** "" if nothing stands in the way. @param {Browser} browser */
export function obstacle({ isSecure, agent, hasTouch, isOnHomeScreen, hasPush, permission }) {
  if (!isSecure) {
    return gettext(
      "Browsers allow alerts only from an address that begins with https://, and this one does not.",
    );
  }
  if (hasPush) {
    return permission === "denied"
      ? gettext(
          "Notifications from this site are blocked. You can allow them in the browser's or the phone's settings.",
        )
      : "";
  }
  if (CHAT_APPS.test(agent)) {
    return gettext(
      "The browser inside a chat app cannot show alerts. Open Kibic in the phone's own browser.",
    );
  }
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && hasTouch);
  if (!isApple) return gettext("This browser cannot show alerts, or not in a private window.");
  const [, major, minor] = (/OS (\d+)_(\d+).* like Mac/.exec(agent) ?? []).map(Number);
  const [, safari, safariMinor] = (/Version\/(\d+)\.(\d+)/.exec(agent) ?? []).map(Number);
  const version = major ? major * 100 + minor : safari * 100 + safariMinor;
  return isOnHomeScreen || version < 1604
    ? gettext("An iPhone or iPad can show alerts only from version 16.4 of its system.")
    : gettext(
        "On an iPhone or iPad, alerts work only from the home screen. Tap Share, choose “Add to Home Screen”, and open Kibic from there. If your games are not there, enter your recovery code.",
      );
}
