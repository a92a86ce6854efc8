// The parts of the player's own page, from the top.

import { alertsSection } from "../alerts/switch.js";
import { banSection, blocksSection } from "./blocks.js";
import { dataSection } from "./data.js";
import { devicesSection } from "./devices.js";
import { profileSection } from "./profile.js";
import { ratingsSection } from "./ratings.js";

/** @typedef {import("../board/types.js").Wire["Me"]} Me */

/** Each returns its `<section class="menu-card">`, or null to show nothing.
 * @type {((me: Me) => HTMLElement | null | Promise<HTMLElement | null>)[]} */
// biome-ignore format: one to a line
export const SECTIONS = [
  banSection,
  profileSection,
  ratingsSection,
  devicesSection,
  alertsSection,
  blocksSection,
  dataSection,
];
