"""The expert's move, and why."""

from dataclasses import dataclass

from kibic.bots.expert import Thought, think
from kibic.coach.choice import Reason
from kibic.coach.reasons import KIBICS, reasons_for
from kibic.core.game import View
from kibic.core.move import Move
from kibic.locales import Translator, translator

# Always the same, so that asking twice gives the same answer.
SEED = 0
CLOSE = 0.02


@dataclass(frozen=True)
class Hint:
    move: str
    reason: str


def hint(view: View, language: str = "en") -> Hint:
    """The expert's move from the view of the seat to move, with a reason in one of `LANGUAGES`."""
    t = translator(language)
    if not view.legal_moves():
        raise ValueError("a hint needs the view of the seat to move")
    thought = think(view, SEED)
    return Hint(str(thought.move), reason_of(view, thought, t).sentence)


def reason_of(view: View, thought: Thought, t: Translator) -> Reason:
    """What tells the expert's move from its runner-up, or failing that, what the search found."""
    others = [move for move in thought.moves if move != thought.move]
    runner_up = max(others, key=lambda move: thought.gain(move, thought.move)[0], default=None)
    rival = () if runner_up is None else thought.lines[runner_up]
    found = next(reasons_for(view, thought.lines[thought.move], rival, t), None)
    return found or _from_the_search(view, thought, runner_up, t)


def _from_the_search(view: View, thought: Thought, runner_up: Move | None, t: Translator) -> Reason:
    if runner_up is None:
        return Reason("no_rival", t.gettext("The expert sees no other move worth a look."))
    gain, error = thought.gain(thought.move, runner_up)
    best, second = (round(100 * thought.chance(move)) for move in (thought.move, runner_up))
    if gain > 2 * error and best > second and not KIBICS[view.game].for_places(view.rules):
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
            min(thought.samples, len(thought.outcomes[runner_up])),
        )
        return Reason("close", sentence)
    sentence = t.ngettext(
        "The expert tried its best moves on {n} guess at the hidden cards, and chose this one.",
        "The expert tried its best moves on {n} guesses at the hidden cards, and chose this one.",
        thought.samples,
    )
    return Reason("searched", sentence)
