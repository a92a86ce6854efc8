"""A lesson, and a learner's way through it. The engine judges every move; the lesson only narrows them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import kibic
from kibic.locales import N_
from kibic.tables.scene import scene
from kibic.web.errors import HttpRefusal

LEARNER = 0

#: A table as the board takes it, with the events that led to it.
Frame = dict[str, Any]


@dataclass(frozen=True)
class Step:
    """One move by the learner. The texts are message ids."""

    title: str
    text: str
    #: The moves that are accepted.
    moves: tuple[str, ...]
    #: What the bots play next.
    replies: tuple[str, ...] = ()
    #: The answer to any other legal move.
    nudge: str = N_("That is allowed in a real game. For now, follow the marked cards.")


@dataclass(frozen=True)
class Lesson:
    deal: Callable[[], kibic.Game]
    steps: tuple[Step, ...]
    farewell: str


class Attempt:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.game = lesson.deal()
        self.done = 0

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.done] if self.done < len(self.lesson.steps) else None

    def suggestion(self) -> str | None:
        """The move to mark on the cards: the step's first that earlier choices have left open."""
        return next((move for move in self.step.moves if not self._fault(move)), None) if self.step else None

    def _fault(self, move: str) -> kibic.IllegalMove | None:
        try:
            self.game.copy().play(move)
        except kibic.IllegalMove as illegal:
            return illegal
        return None

    def play(self, move: str) -> list[Frame]:
        """The learner's move and the bot's replies, a frame each."""
        if illegal := self._fault(move):
            raise HttpRefusal(illegal.code, illegal.reason, 422)
        step = self.lesson.steps[self.done]
        # A group's cards come in any order.
        words = sorted(str(self.game.read_move(move)).split())
        if not any(words == sorted(accepted.split()) for accepted in step.moves):
            raise HttpRefusal("not_this_step", step.nudge, 422)
        self.done += 1
        return [self.frame(self.game.play(each)) for each in (move, *step.replies)]

    def frame(self, events: list[kibic.Event]) -> Frame:
        view = self.game.view(LEARNER)
        table = {
            "seats": [
                {"kind": "person" if seat == LEARNER else "bot", "name": None}
                for seat in range(self.game.players)
            ],
            "rules": self.game.rules,
            **scene(self.game, view),
            "can_undo": False,
            "options": {"pace": "slow"},
        }
        return {"table": table, "events": [event.seen_by(LEARNER).to_dict() for event in events]}
