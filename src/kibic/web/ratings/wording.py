"""Whether a match counts, in a player's words."""

from kibic.locales import N_
from kibic.ratings.reasons import Reason
from kibic.web.ratings.answers import Stake

_UNRATED: dict[Reason | None, str] = {
    None: N_("This match is not rated for you."),
    "house_rules": N_("Not rated, because this table has house rules."),
    "practice": N_("Not rated, because this is practice from a position."),
    "chosen_deal": N_("Not rated, because the deal was chosen beforehand."),
    "damaged": N_("Not rated, because this game cannot go on."),
    "unfinished": N_("Not rated, because the match stood unfinished for too long."),
    "not_dealt_in": N_("Not rated for you, because you did not play it from the start."),
    "too_many_open": N_(
        "Not rated, because several of your rated games against bots are unfinished. Finish or give up one."
    ),
    "removed": N_("Not rated for you, because the host removed you."),
    "others_had_hints": N_("Not rated for you, because the winner had a hint."),
    "hint": N_("Not rated for you, because you asked for a hint."),
    "away": N_("Not rated for you, because someone else played for you."),
    "removed_another": N_("Not rated for you, because you removed a player."),
}
_LOSS_ONLY: dict[Reason | None, str] = {
    "away": N_("Someone else played for you, so a win will not count. A loss still will."),
    "removed_another": N_("You removed a player, so a win will not count. A loss still will."),
}
_COUNTED: dict[Reason | None, str] = {
    "left": N_("Leaving counted as last place."),
    "abandoned": N_("The match waited too long for you, and counted as last place."),
    "others_left": N_("The others left, so the match has counted as your win."),
}


def sentence(status: Stake, reason: Reason | None) -> str:
    """Return the English sentence, to be translated."""
    if status == "rated":
        return N_("This match counts for your rating.")
    if status == "counted":
        return _COUNTED.get(reason, N_("This match has counted for your rating."))
    return (_LOSS_ONLY if status == "loss_only" else _UNRATED)[reason]
