// The ways to bring someone to the table, and the private link that moves a seat.

import { get, url } from "../common/api.js";
import { button } from "../common/buttons.js";
import { openDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { linkField, localOnlyWarning } from "../common/link-field.js";
import { qrPicture } from "../common/qr-code.js";

/** @import {Visit} from "./visit.js" */

/** The link, the QR code and the short code. @param {Visit} visit */
export function invitation(visit) {
  const panel = el("div", { class: "invitation" });
  const fill = () =>
    get(`${visit.path}/invite`).then(
      (invite) => panel.replaceChildren(...ways(visit, invite)),
      (refusal) => panel.replaceChildren(el("p", {}, refusal.message), button(gettext("Try again"), fill)),
    );
  fill();
  return panel;
}

/** @param {Visit} visit @param {import("../board/types.js").Wire["Invitation"]} invite */
function ways(visit, { url: link, code, local_only }) {
  const qr = el("img", {
    src: url(`${visit.path}/qr.svg`),
    alt: gettext("QR code of the link"),
    width: 132,
    height: 132,
  });
  const spelt = el(
    "p",
    {},
    el("span", { class: "note" }, gettext("Or read out this code, to be typed on the home page:")),
    el("b", { class: "short-code" }, `${code.slice(0, 4)} ${code.slice(4)}`),
  );
  const parts = [linkField(gettext("Link to this table"), link), el("div", { class: "codes" }, qr, spelt)];
  return local_only ? [localOnlyWarning("warning"), ...parts] : parts;
}

/** @param {Visit} visit */
export async function showSeatLink(visit) {
  const answer = await visit.ask("seat-link");
  if (!answer) return;
  openDialog(
    gettext("Move to another device"),
    el(
      "p",
      {},
      gettext(
        "Scan this code or open the link on your other device. It works once, and whoever opens it gets your seat.",
      ),
    ),
    qrPicture(answer.qr),
    linkField(gettext("Your private link"), answer.url),
    el(
      "p",
      { class: "note afterword" },
      gettext("To have all your games on both devices:"),
      " ",
      el("a", { href: url("/me#add-device") }, gettext("Add a device")),
    ),
  );
}
