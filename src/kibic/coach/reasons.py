"""Each game's reasons, by the game's name."""

from collections.abc import Iterator

from kibic.bots.heuristics import recall
from kibic.coach import fortuna, makao
from kibic.coach.choice import Choice, Kibic, Line, Reason
from kibic.core.game import View
from kibic.locales import Translator

KIBICS: dict[str, Kibic] = {"makao": makao.KIBIC, "fortuna": fortuna.KIBIC}


def reasons_for(view: View, line: Line, rival: Line, t: Translator) -> Iterator[Reason]:
    """Only from what the bot's memory is sure of, and nothing that it merely presumes."""
    return KIBICS[view.game].reasons(Choice(view, line, rival, *recall(view, presume=False)), t)
