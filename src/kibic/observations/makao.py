"""Makaó's actions and observations, version 0."""

from typing import Final, final

from mypy_extensions import i64

from kibic.core.cards import CARDS
from kibic.core.events import Event
from kibic.core.game import View
from kibic.core.move import Move
from kibic.games.makao.events import Play
from kibic.games.makao.house_rules import USUAL_RULES
from kibic.games.makao.moves import DRAW, NO_REQUEST, PASS, MakaoMove, play_move
from kibic.games.makao.rules import MakaoView
from kibic.observations.layout import Layout
from kibic.observations.seen_cards import SeenCards

OPTIONS: Final = ("wild_aces", "ace_stops_penalty", "free_draw", "forgotten_call_skips", "play_on")
ALL_TWOS_AND_THREES: Final = 8 * 2 + 8 * 3


def _every_move() -> list[MakaoMove]:
    moves = [DRAW, PASS]
    for call in [False, True]:
        for card in CARDS:
            for asked in USUAL_RULES.requests(card):
                moves.append(play_move(card, asked, call))
    return moves


_MOVES: Final = _every_move()
_ACTIONS: Final[dict[str, int]] = {move.text: action for action, move in enumerate(_MOVES)}


@final
class MakaoLayout(Layout):
    def __init__(self, players: i64) -> None:
        super().__init__(players, list(_ACTIONS), OPTIONS)
        self.drawn_at: Final[i64] = self.part("drawn", 52, 0, 1)
        self.has_drawn_at: Final[i64] = self.part("has_drawn", 1, 0, 1)
        self.suit_at: Final[i64] = self.part("suit", 4, 0, 1)
        self.penalty_at: Final[i64] = self.part("penalty", 1, 0, ALL_TWOS_AND_THREES)
        self.skips_at: Final[i64] = self.part("skips", players, 0, 1)
        self.finished_at: Final[i64] = self.part("finished", players, 0, 1)

    def action_of(self, move: Move) -> i64:
        return _ACTIONS[move.text]

    def note_own(self, seen: SeenCards, event: Event) -> None:
        if isinstance(event, Play):
            seen.put_on_pile(event.card)

    def write_own(self, out: bytearray, view: View, seen: SeenCards, seat: i64) -> None:
        assert isinstance(view, MakaoView)
        if view.drawn is not None:
            out[self.drawn_at + view.drawn.index] = 1
        if view.has_drawn:
            out[self.has_drawn_at] = 1
        if view.asked != NO_REQUEST:
            out[self.suit_at + view.asked] = 1
        out[self.penalty_at] = min(view.penalty, ALL_TWOS_AND_THREES)
        for other in view.skips:
            out[self.skips_at + self.place_of(other, seat)] = 1
        for other in view.finished:
            out[self.finished_at + self.place_of(other, seat)] = 1

    def own_lines(self, view: View) -> list[str]:
        assert isinstance(view, MakaoView)
        drawn = view.drawn or ("a card" if view.has_drawn else "none")
        return [
            f"suit asked for: {view.suit or 'none'}, penalty: {view.penalty}, drawn: {drawn}",
            f"miss a turn: {list(view.skips)}, finished: {list(view.finished)}",
        ]


LAYOUT: Final = MakaoLayout
