// The puzzles' page. The server chooses each next one by how the player is doing.

import { get, post, url } from "../common/api.js";
import { el, find, icon } from "../common/dom.js";
import { gettext, ngettext, pgettext } from "../common/i18n.js";
import { openScreen } from "./screen.js";

/** @import {Wire} from "../board/types.js" */

const { puzzle, grades } = find("#board", HTMLElement).dataset;

/** @returns {Promise<Wire["PuzzleProgress"]>} */
const progress = () => get("/api/puzzles");

/** @param {number} grade */
function stars(grade) {
  const label = gettext("Difficulty {grade} of {grades}", { grade, grades: Number(grades) });
  const each = Array.from({ length: Number(grades) }, (_, at) =>
    el("i", { class: at < grade ? "lit" : null }, icon("star")),
  );
  return el("span", { class: "stars", role: "img", "aria-label": label, title: label }, each);
}

await openScreen({
  first: async () => puzzle || (await progress()).next,
  async after(id, isSkipped) {
    if (isSkipped) await post(`/api/puzzles/${id}/skip`);
    return (await progress()).next;
  },
  route: (id) => `/api/puzzles/${id}`,
  address: (id) => url(`/puzzles/${id}`),
  mark: (_, { grade = 0 }) => [stars(grade)],
  nextLabel: () => pgettext("puzzle", "Next"),
  async progress() {
    const { solved } = await progress();
    const sentence = ngettext(
      "You have solved {n} puzzle at the first try.",
      "You have solved {n} puzzles at the first try.",
      solved,
      { n: solved },
    );
    return solved ? sentence : "";
  },
});
