"""The expert's move, and why."""

from collections import Counter
from dataclasses import dataclass

from kibic.bots.search import SearchResult, think
from kibic.coach.choice import MoveSequence, Reason
from kibic.coach.reasons import coach_for, reasons_for
from kibic.core.game import View
from kibic.core.move import Move
from kibic.locales import Translator, translator

# Always the same, so that asking twice gives the same answer.
SEED = 0


@dataclass(frozen=True)
class Hint:
    """A `move` as text that `game.play` takes, and the `reason` for it in one sentence.

    `plan` is that move and those that follow it before anything new is seen, such as melds and a discard.
    """

    move: str
    reason: str
    plan: tuple[str, ...] = ()


def hint(view: View, language: str = "en", effort: float = 0.0) -> Hint:
    """Return the expert's move and a reason for it. The same view always gets the same hint.

    A turn's hints keep to one plan for as long as the player follows it.

    Args:
        view: The view of the seat to move.
        language: The reason's language: "en", "hu", "sr-Latn" or "sr-Cyrl".
        effort: 0 gives the expert's move, and 1 searches as long as the master does.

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
    coach = coach_for(view.game)
    start, *later = *coach.earlier_views(view), view
    search = think(start, SEED, effort)
    plan: MoveSequence = search.lines[search.move]
    for now in later:
        rest = coach.rest_of(search.lines[search.move], start, now)
        if not rest:
            # Halved each time, so that all the searches of a wayward turn cost about as much as two.
            effort /= 2
            start, search = now, think(now, SEED, effort)
        plan = rest or search.lines[search.move]
    reason = reason_of(view, search, t) if start is view else _reason_to_go_on(view, plan, t)
    return Hint(str(plan[0]), reason.sentence, tuple(map(str, plan)))


def _reason_to_go_on(view: View, plan: MoveSequence, t: Translator) -> Reason:
    """A reason for the rest of a plan. For its last move, the one that holds against most like moves."""
    rivals = [[move] for move in view.legal_moves() if move.kind == plan[0].kind and move != plan[0]]
    found = Counter(
        reason
        for rival in ([[]] if plan[0].undoable else rivals or [[]])
        for reason in reasons_for(view, plan, rival, t)
    )
    planned = Reason("planned", t.gettext("That completes the plan for this turn."))
    return max(found, key=found.__getitem__, default=planned)


def reason_of(view: View, search: SearchResult, t: Translator) -> Reason:
    """What tells the expert's move from its runner-up, or failing that, what the search found."""
    runner_up = next((move for move in search.lines if move != search.move), None)
    rival = () if runner_up is None else search.lines[runner_up]
    line = search.lines[search.move]
    found = next(reasons_for(view, line, rival, t), None)
    if found is None and search.move.undoable:
        # What a line lays is worth saying even when its rival lays as much.
        found = next(reasons_for(view, line, (), t), None)
    return found or _from_the_search(view, search, runner_up, t)


def _from_the_search(view: View, search: SearchResult, runner_up: Move | None, t: Translator) -> Reason:
    if runner_up is None:
        return Reason("no_rival", t.gettext("The expert sees no other move worth a look."))
    best, second = (round(100 * search.chances[move]) for move in (search.move, runner_up))
    if best <= second + 1:
        return Reason("close", t.gettext("It is a close call: another move is about as good."))
    if coach_for(view.game).measure(view.rules) != "winning":
        return Reason("prospects", t.gettext("The expert rates your prospects highest with this move."))
    sentence = t.gettext(
        "The expert rates your winning chance at {best}% with this, {second}% with the next best move.",
        best=best,
        second=second,
    )
    return Reason("chances", sentence)
