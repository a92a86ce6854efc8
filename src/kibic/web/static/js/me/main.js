// The player's own page.

import { get } from "../common/api.js";
import { find } from "../common/dom.js";
import { SECTIONS } from "./sections.js";

const page = find(".me", HTMLElement);
const trouble = find(".trouble", HTMLElement, page);

/** @param {Error} refusal */
function complain(refusal) {
  trouble.textContent = refusal.message;
  trouble.hidden = false;
  return null;
}

const me = await get("/api/me").catch(complain);
if (me) {
  // One section's failure must not hide the others.
  const made = SECTIONS.map((section) => Promise.resolve(me).then(section).catch(complain));
  page.append(...(await Promise.all(made)).flatMap((section) => section ?? []));
}
