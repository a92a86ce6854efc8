// A finished try: its result, beside the others' and the master's.

import { post, url } from "../common/api.js";
import { toggle } from "../common/controls.js";
import { showRefusal } from "../common/dialogs.js";
import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { shareField } from "../common/link-field.js";
import { partingOf } from "./parting.js";
import { ranking } from "./ranking.js";
import { besideMaster, headline, lineToShare, placeName } from "./words.js";

/** @import {Daily, Outcome} from "./types.js" */

/** @param {Daily} daily @param {Outcome} outcome */
export async function outcomeOf(daily, outcome) {
  const standing = [placeName(outcome), besideMaster(outcome)].filter(Boolean).join(" · ");
  const late = gettext(
    "It counts for your streak. It has no place, since the cards were open before you finished.",
  );
  const line = `${lineToShare(daily, outcome)} ${location.origin}${url("/daily")}`;
  return [
    el("p", { class: outcome.result.won ? "headline won" : "headline" }, headline(outcome.result)),
    el("p", { class: "centred" }, standing),
    outcome.late && el("p", { class: "note centred" }, late),
    ranking(outcome),
    daily.shows_name !== null && nameSwitch(daily.shows_name),
    el("div", { class: "parting" }, await partingOf(daily.game, outcome)),
    el("h3", {}, gettext("Tell the others")),
    shareField(gettext("A line that gives nothing away"), line),
    outcome.match &&
      el(
        "a",
        { class: "button wide", href: url(`/replay/${outcome.match}`) },
        icon("eye"),
        gettext("Replay and review"),
      ),
  ];
}

/** It is one setting for both games, so their switches move together. @param {boolean} isShown */
function nameSwitch(isShown) {
  const control = toggle(gettext("Show the others my name"), isShown, async (wanted) => {
    const { shown } = await post("/api/me/daily-name", { shown: wanted }).catch((refusal) => {
      showRefusal(refusal);
      return { shown: !wanted };
    });
    for (const input of document.querySelectorAll(".shows-name input"))
      Object.assign(input, { checked: shown });
  });
  control.classList.add("shows-name");
  return control;
}
