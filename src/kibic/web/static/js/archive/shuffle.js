// The check that every deal followed from the seed whose hash the table showed.

import { get } from "../common/api.js";
import { openDialog, showRefusal } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { seenSeedHash } from "../common/seed-hashes.js";

/** @typedef {import("../board/types.js").Wire["Shuffle"]} Shuffle */

/** @param {import("./types.js").Match} match */
export async function checkShuffle(match) {
  const seen = seenSeedHash(match.id);
  const query = seen ? `?hash=${encodeURIComponent(seen)}` : "";
  /** @type {Shuffle | void} */
  const shuffle = await get(`/api/matches/${match.id}/shuffle${query}`).catch(showRefusal);
  if (!shuffle || document.querySelector("dialog[open]")) return;
  const unseen = gettext(
    "This browser did not see the hash during the match. Compare it with the one you noted.",
  );
  const remarks = [...shuffle.remarks, ...(seen ? [] : [{ good: null, text: unseen }])];
  /** @param {string} label @param {string} digits */
  const figure = (label, digits) => [el("dt", {}, label), el("dd", {}, digits)];
  const dialog = openDialog(
    shuffle.confirmed ? gettext("The shuffle checks out") : gettext("The shuffle is not confirmed"),
    el(
      "ul",
      { class: "remarks" },
      remarks.map(({ good, text }) =>
        el(
          "li",
          { "data-good": String(good) },
          icon(good ? "check" : good === null ? "minus" : "close"),
          text,
        ),
      ),
    ),
    shuffle.confirmed && el("p", { class: "note" }, shuffle.limits.join(" ")),
    el(
      "dl",
      { class: "digits", tabindex: 0 },
      figure(gettext("The seed: the secret number behind every shuffle"), shuffle.seed),
      figure(gettext("Its hash: the fingerprint shown at the table"), shuffle.seed_hash),
      seen && seen !== shuffle.seed_hash && figure(gettext("The hash that this browser saw"), seen),
    ),
    el(
      "p",
      { class: "note" },
      gettext("This server did the checking. To check without trusting it, download the record and run:"),
      " ",
      el("code", {}, "kibic verify FILE --hash HASH"),
    ),
  );
  dialog.classList.add("shuffle-check");
}
