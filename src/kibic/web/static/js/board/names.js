import { gettext, pgettext } from "../common/i18n.js";

// Bots are named off the café's menu, so that nobody takes one for a person.
const botNames = () => [
  pgettext("bot", "Mocha"),
  pgettext("bot", "Strudel"),
  pgettext("bot", "Cocoa"),
  pgettext("bot", "Pretzel"),
  pgettext("bot", "Espresso"),
  pgettext("bot", "Waffle"),
  pgettext("bot", "Nougat"),
  pgettext("bot", "Biscuit"),
  pgettext("bot", "Vanilla"),
  pgettext("bot", "Walnut"),
  pgettext("bot", "Bagel"),
  pgettext("bot", "Raisin"),
  pgettext("bot", "Lemon"),
  pgettext("bot", "Marzipan"),
  pgettext("bot", "Toffee"),
  pgettext("bot", "Pancake"),
  pgettext("bot", "Chestnut"),
  pgettext("bot", "Caramel"),
  pgettext("bot", "Soda"),
  pgettext("bot", "Plum"),
];

/**
 * What the table calls a seat's occupant.
 * @param {import("./types.js").Seat[] | undefined} seats
 * @param {number} seat
 * @param {number | null} [viewer] This seat is "You" if it has no name.
 */
export function seatName(seats, seat, viewer = null) {
  const occupant = seats?.[seat];
  if (occupant?.name) return occupant.name;
  const chair = occupant?.chair ?? seat;
  if (occupant?.kind === "bot") return botNames()[chair];
  return seat === viewer ? gettext("You") : gettext("Player {number}", { number: chair + 1 });
}
