"""One decision, tried on the real engine. Nothing is kept: each request brings the moves so far."""

from collections.abc import Sequence
from typing import Any, cast

import kibic
from kibic.core.wire import ViewData
from kibic.locales import Translator
from kibic.tables import scene
from kibic.web.api.answers import Offers
from kibic.web.errors import HttpRefusal
from kibic.web.puzzles.shapes import Step

# Enough for the last round at any Fortuna table, and for who has called at a Makaó one.
RECALLED_EVENTS = 120


class Attempt:
    """Plays `moves` for the seat to move. Raises `IllegalMove`, or refuses a move after the last.

    The line ends with the deal, or with a move that cannot be taken back. With `whole_turn` it goes on
    after a draw or a take.
    """

    def __init__(self, start: kibic.Game, moves: Sequence[str], whole_turn: bool) -> None:
        self.seat = int(start.turn)
        self.game = start.copy()
        self.is_complete = False
        self.steps = [Step(move=None, events=[], view=scene.view_data(start.view(self.seat)))]
        self._history = list(start.history)
        self._whole_turn = whole_turn
        for text in moves:
            self._play(text)

    def shown(self, has_ended: bool) -> dict[str, Any]:
        """Return the fields of a `Stage` that come from the game. Once it has ended nobody is to move."""
        now = scene.scene(self.game, self.game.view(self.seat))
        return {
            "pack_size": now["pack_size"],
            "step": self.steps[-1],
            "history": self._seen(self._history[-RECALLED_EVENTS:]),
            "legal_moves_data": [] if has_ended else now["legal_moves_data"],
            "facts": None if has_ended else now["facts"],
        }

    def offers(self, cards: Sequence[str], t: Translator) -> Offers:
        """Return what these cards of the hand can be laid as next."""
        if self.is_complete:
            return Offers(refused=[])
        found, refused = scene.offers(self.game, self.seat, cards)
        objections = scene.objections(self.game, self.seat, cards, t)
        return Offers(offers=found, refused=refused, objections=objections)

    def _play(self, text: str) -> None:
        if self.is_complete:
            raise HttpRefusal("turn_over", "The turn is over. Start again to try another way.", 422)
        # An imagined game stops with its deal, where the real one would deal again.
        at_rest = self.game.imagine(0)
        events = self.game.play(text)
        move, view = self.game.played[-1], self.game.view(self.seat).to_dict()
        end = next((at for at, event in enumerate(events) if event.ends_deal or event.kind == "over"), None)
        if end is not None:
            events = events[:end]
            at_rest.play(move)
            # The cards stay on the table, unscored: the verdict is on the move, and not on the match.
            before = cast(dict[str, Any], self.steps[-1].view)
            unscored = {name: before[name] for name in ("is_over", "winners", "totals") if name in before}
            view = at_rest.view(self.seat).to_dict() | unscored
        goes_on = self.game.to_move == self.seat if self._whole_turn else move.undoable
        self.is_complete = end is not None or not goes_on
        self._history += events
        data = scene.move_data(self.game, move.text)
        self.steps.append(Step(move=data, events=self._seen(events), view=cast(ViewData, view)))

    def _seen(self, events: Sequence[kibic.Event]) -> list[object]:
        return [event.seen_by(self.seat).to_dict() for event in events]
