// Moments in the reader's language and time zone. Each is given in seconds since 1970.

import { language } from "./i18n.js";

/** @param {Intl.DateTimeFormatOptions} options */
const format = (options) => (/** @type {number} */ seconds) =>
  new Date(seconds * 1000).toLocaleString(language, options);

export const longDate = format({ dateStyle: "long" });
export const shortDate = format({ month: "short", day: "numeric" });
export const timeOfDay = format({ timeStyle: "short" });
export const dateAndTime = format({ dateStyle: "medium", timeStyle: "short" });
