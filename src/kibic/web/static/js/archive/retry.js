// "Try again from here": a new table at a position of the replay, against bots.

import { choices } from "../common/controls.js";
import { openDialog, showRefusal, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { LEVEL_CHOICES, LEVELS, USUAL_LEVEL } from "../common/games.js";
import { goToTable } from "../common/go-to-table.js";
import { gettext } from "../common/i18n.js";
import { settings } from "../common/settings.js";

/** @param {import("./playback.js").Playback} playback @param {number} ply */
export function offerRetry(playback, ply) {
  const { match, seat } = playback;
  if (ply === match.moves && match.winners.length) {
    return toast(gettext("The game is over here. Go back to the move that you want to try again."));
  }
  if (
    ply === playback.shownPly &&
    playback.frame?.hands[seat].length === 0 &&
    playback.frame.view.to_move !== seat
  ) {
    return toast(
      gettext("This player has no cards left here. Go back to an earlier move, or choose another player."),
    );
  }
  playback.go(ply);
  const met = match.seats.find((one) => one.kind === "bot")?.level ?? settings.level;
  let level = LEVELS.includes(met) ? met : USUAL_LEVEL;
  const start = el("button", { type: "button", class: "button primary" }, gettext("Take the seat"));
  start.addEventListener("click", async () => {
    start.disabled = true;
    try {
      const wishes = { ply, seat, level, name: settings.name, pace: settings.pace };
      await goToTable(`/api/matches/${match.id}/retry`, wishes);
      dialog.close();
    } catch (refusal) {
      showRefusal(refusal);
      start.disabled = false;
    }
  });
  const dialog = openDialog(
    gettext("Try again from here"),
    el(
      "p",
      {},
      gettext(
        "The cards lie as they did before move {number}. You play the hand at the bottom, and bots play the others.",
        { number: ply + 1 },
      ),
    ),
    choices(gettext("Bots"), LEVEL_CHOICES, level, (chosen) => {
      level = chosen;
    }),
    el("p", { class: "note" }, gettext("It is practice, and does not count in your results.")),
    el("div", { class: "actions" }, start),
  );
}
