"""Fortuna Remi's observations, version 0."""

from typing import Final, final

from mypy_extensions import i64

from kibic.core.events import Event
from kibic.core.game import View
from kibic.core.move import Move
from kibic.games.fortuna.events import Added, Discard, Melded, Take
from kibic.games.fortuna.melds import GROUP, Meld
from kibic.games.fortuna.moves import MOST_MELDS, FortunaMove
from kibic.games.fortuna.rules import FortunaView
from kibic.observations.fortuna_actions import ACTION_NAMES, action_number
from kibic.observations.layout import Layout, write_cards
from kibic.observations.seen_cards import SeenCards

OPTIONS: Final = ("target", "deals", "repeat_suits", "take_to_add", "reshuffles")
MELD_FIELDS: Final[i64] = 4
MELDS_SIZE: Final[i64] = MOST_MELDS * 4
LARGEST_POINTS: Final[i64] = 12_700


@final
class FortunaLayout(Layout):
    def __init__(self, players: i64) -> None:
        super().__init__(players, ACTION_NAMES, OPTIONS)
        self.has_drawn_at: Final[i64] = self.part("has_drawn", 1, 0, 1)
        self.reshuffled_at: Final[i64] = self.part("reshuffled", 1, 0, 5)
        self.deal_at: Final[i64] = self.part("deal", 1, 0, 127)
        self.totals_at: Final[i64] = self.part("totals", players * 2, -127, 127)
        self.meld_points_at: Final[i64] = self.part("meld_points", players * 2, 0, 127)
        self.known_at: Final[i64] = self.part("known", players * 52, 0, 2)
        self.melded_at: Final[i64] = self.part("melded", players * 52, 0, 2)
        self.melds_at: Final[i64] = self.part("melds", players * MELDS_SIZE, 0, 16)

    def action_of(self, move: Move) -> i64:
        assert isinstance(move, FortunaMove)
        return action_number(move)

    def note_own(self, seen: SeenCards, event: Event) -> None:
        if event.seat is None:
            return
        if isinstance(event, Discard):
            seen.leave_hand(event.seat, event.card)
            seen.put_on_pile(event.card)
        elif isinstance(event, Take):
            seen.take_pile(event.seat)
        elif isinstance(event, Added):
            seen.leave_hand(event.seat, event.card)
        elif isinstance(event, Melded):
            for card in event.meld.cards:
                seen.leave_hand(event.seat, card)

    def write_own(self, out: bytearray, view: View, seen: SeenCards, seat: i64) -> None:
        assert isinstance(view, FortunaView)
        if view.has_drawn:
            out[self.has_drawn_at] = 1
        out[self.reshuffled_at] = view.reshuffled
        out[self.deal_at] = min(view.deal, 127)
        for other in range(self.players):
            place = self.place_of(other, seat)
            _write_points(out, self.totals_at + place * 2, view.totals[other])
            write_cards(out, self.known_at + place * 52, seen.held[other])
            self.write_melds(out, view.melds[other], place)

    def write_melds(self, out: bytearray, melds: tuple[Meld, ...], place: i64) -> None:
        points: i64 = 0
        at = self.melds_at + place * MELDS_SIZE
        cards_at = self.melded_at + place * 52
        for meld in melds:
            points += meld.points
            out[at] = len(meld.cards)
            if meld.low == GROUP:
                out[at + 1] = meld.anchor.rank_index + 1
            else:
                out[at + 2] = meld.anchor.suit_index + 1
                out[at + 3] = meld.low + 1
            at += MELD_FIELDS
            for card in meld.cards:
                out[cards_at + card.index] += 1
        _write_points(out, self.meld_points_at + place * 2, points)

    def own_lines(self, view: View) -> list[str]:
        assert isinstance(view, FortunaView)
        lines = [f"deal: {view.deal}, reshuffled: {view.reshuffled}, has drawn: {view.has_drawn}"]
        for seat, melds in enumerate(view.melds):
            laid = ", ".join([f"{index}: {meld!r}" for index, meld in enumerate(melds)])
            lines.append(f"seat {seat}, total {view.totals[seat]}, melds: {laid or 'none'}")
        return lines


def _write_points(out: bytearray, at: i64, points: i64) -> None:
    """Hundreds and the rest, since points outgrow a signed byte."""
    points = max(-LARGEST_POINTS, min(points, LARGEST_POINTS))
    out[at] = (points // 100) & 0xFF
    out[at + 1] = points % 100


LAYOUT: Final = FortunaLayout
