"""The expert's move, and why."""

from dataclasses import dataclass

from kibic.bots.expert import SearchResult, think
from kibic.coach.choice import Reason
from kibic.coach.reasons import coach_for, reasons_for
from kibic.core.game import View
from kibic.core.move import Move
from kibic.locales import Translator, translator

# Always the same, so that asking twice gives the same answer.
SEED = 0
CLOSE = 0.02


@dataclass(frozen=True)
class Hint:
    """A `move` as text that `game.play` takes, and the `reason` for it in one sentence."""

    move: str
    reason: str


def hint(view: View, language: str = "en") -> Hint:
    """Return the expert's move and a reason for it. The same view always gets the same hint.

    Args:
        view: The view of the seat to move.
        language: The reason's language: "en", "hu", "sr-Latn" or "sr-Cyrl".

    Raises:
        ValueError: It is not this seat's turn.

    >>> import kibic
    >>> game = kibic.new_game("makao", seed=1)
    >>> advice = hint(game.view(game.to_move))
    >>> advice.move in map(str, game.legal_moves())
    True
    """
    t = translator(language)
    if not view.legal_moves():
        raise ValueError("a hint needs the view of the seat to move")
    search = think(view, SEED)
    return Hint(str(search.move), reason_of(view, search, t).sentence)


def reason_of(view: View, search: SearchResult, t: Translator) -> Reason:
    """What tells the expert's move from its runner-up, or failing that, what the search found."""
    others = [move for move in search.moves if move != search.move]
    runner_up = max(others, key=lambda move: search.gain(move, search.move)[0], default=None)
    rival = () if runner_up is None else search.lines[runner_up]
    found = next(reasons_for(view, search.lines[search.move], rival, t), None)
    return found or _from_the_search(view, search, runner_up, t)


def _from_the_search(view: View, search: SearchResult, runner_up: Move | None, t: Translator) -> Reason:
    if runner_up is None:
        return Reason("no_rival", t.gettext("The expert sees no other move worth a look."))
    gain, error = search.gain(search.move, runner_up)
    best, second = (round(100 * search.chance(move)) for move in (search.move, runner_up))
    if gain > 2 * error and best > second and not coach_for(view.game).for_places(view.rules):
        sentence = t.gettext(
            "The expert rates your winning chance at {best}% with this, {second}% with the next best move.",
            best=best,
            second=second,
        )
        return Reason("chances", sentence)
    if abs(gain) <= min(2 * error, CLOSE):
        sentence = t.ngettext(
            "It is a close call: on {n} guess at the hidden cards, another move did about as well.",
            "It is a close call: on {n} guesses at the hidden cards, another move did about as well.",
            min(search.samples, len(search.outcomes[runner_up])),
        )
        return Reason("close", sentence)
    sentence = t.ngettext(
        "The expert tried its best moves on {n} guess at the hidden cards, and chose this one.",
        "The expert tried its best moves on {n} guesses at the hidden cards, and chose this one.",
        search.samples,
    )
    return Reason("searched", sentence)
