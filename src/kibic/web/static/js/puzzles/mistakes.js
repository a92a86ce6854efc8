// A review's mistakes, tried again one after another.

import { find } from "../common/dom.js";
import { gettext, pgettext } from "../common/i18n.js";
import { openScreen } from "./screen.js";

const { review, mistakes } = find("#board", HTMLElement).dataset;

await openScreen({
  first: async () => "1",
  async after(number) {
    if (number !== mistakes) return String(Number(number) + 1);
    location.assign(find(".to-review", HTMLAnchorElement).href);
    return null;
  },
  route: (number) => `${review}/mistakes/${number}`,
  address: () => location.pathname,
  mark: (number) => (mistakes === "1" ? [] : [`${number}/${mistakes}`]),
  nextLabel: (number) => (number === mistakes ? gettext("To the review") : pgettext("puzzle", "Next")),
});
