import { pgettext } from "../common/i18n.js";

/** @returns {Record<string, string>} */
export const faceNames = () => ({
  fox: pgettext("face", "Fox"),
  owl: pgettext("face", "Owl"),
  cat: pgettext("face", "Cat"),
  puli: pgettext("face", "Puli"),
  bear: pgettext("face", "Bear"),
  hare: pgettext("face", "Hare"),
  hedgehog: pgettext("face", "Hedgehog"),
  stork: pgettext("face", "Stork"),
  rooster: pgettext("face", "Rooster"),
  frog: pgettext("face", "Frog"),
  ram: pgettext("face", "Ram"),
  badger: pgettext("face", "Badger"),
  mouse: pgettext("face", "Mouse"),
  goose: pgettext("face", "Goose"),
  horse: pgettext("face", "Horse"),
  squirrel: pgettext("face", "Squirrel"),
  wolf: pgettext("face", "Wolf"),
  deer: pgettext("face", "Deer"),
  bee: pgettext("face", "Bee"),
  cow: pgettext("face", "Cow"),
});
