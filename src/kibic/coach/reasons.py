"""Finds a game's coach by the game's name: it is `COACH` in the module `kibic.coach.<game>`."""

from collections.abc import Iterator

from kibic.bots.catalogue import recall
from kibic.bots.decision import Decision
from kibic.coach.choice import Choice, GameCoach, MoveSequence, Reason
from kibic.core.game import View
from kibic.games.catalogue import part
from kibic.locales import Translator


def coach_for(game: str) -> GameCoach:
    """Return what the coach knows about the named game."""
    coach: GameCoach = part("kibic.coach", game).COACH
    return coach


def reasons_for(view: View, line: MoveSequence, rival: MoveSequence, t: Translator) -> Iterator[Reason]:
    """Yield true reasons to prefer one way of playing to another, the most important first.

    They rest only on what the history proves, never on what the bot presumes.

    Args:
        view: The view of the seat to move.
        line: The moves that are recommended.
        rival: The moves that they were preferred to; empty if there was no alternative.
        t: Translates the sentences.
    """
    return coach_for(view.game).reasons(choice_between(view, line, rival), t)


def contrast_of(view: View, line: MoveSequence, rival: MoveSequence, t: Translator) -> Iterator[Reason]:
    """Yield what a line lays, keeps or gives away that its rival does not."""
    return coach_for(view.game).contrast(choice_between(view, line, rival), t)


def choice_between(view: View, line: MoveSequence, rival: MoveSequence) -> Choice:
    """Return two lines together with all that the seat to move knows."""
    return Choice(view, line, rival, recall(view, presume=False), Decision(view, 0).notes)
