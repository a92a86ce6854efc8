// Who held each seat of a finished match, and when.

import { seatName } from "../board/names.js";
import { gettext } from "../common/i18n.js";

/** @import {FormerPlayer, Match} from "./types.js" */
/** @typedef {Pick<Match, "seats" | "former">} Holders */

/** The seats as they were held when move number `ply` was made. @param {Holders} match @param {number} ply */
export function seatsAt({ seats, former }, ply) {
  return seats.map((last, seat) => former.find((one) => one.seat === seat && ply <= one.until) ?? last);
}

/** @param {Match["seats"][number]} holder */
export const holderName = (holder) => seatName([holder], 0);

/** Whoever a seat is best known by: the first person in it, or else its bot. @param {Holders} match */
export function mainHolders({ seats, former }) {
  return seats.map((last, seat) => former.find((one) => one.seat === seat && one.kind !== "bot") ?? last);
}

/** The seat that this browser held, if any. @param {Match} match */
export function ownSeat({ seat, former }) {
  return seat ?? former.filter((one) => one.mine).pop()?.seat ?? null;
}

/** A sentence on how a seat changed hands. @param {Holders} match @param {FormerPlayer} gone */
export function departure({ seats, former }, gone) {
  const heir = former.slice(former.indexOf(gone) + 1).find((one) => one.seat === gone.seat);
  const names = { name: holderName(gone), heir: holderName(heir ?? seats[gone.seat]) };
  if (gone.reason === "gave_up") return gettext("{name} gave up.", names);
  if (gone.reason === "left") return gettext("{name} left, and {heir} played on.", names);
  if (gone.reason === "removed") return gettext("{name} was removed, and {heir} played on.", names);
  return gettext("{heir} took over from {name}.", names);
}
