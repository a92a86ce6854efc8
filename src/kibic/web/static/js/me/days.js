import { language } from "../common/i18n.js";

/** @param {number} seconds since 1970 */
export const dayOf = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(language, { dateStyle: "long" });
