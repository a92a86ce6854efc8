"""What everyone at a Makaó table has seen of the hands: the suits not followed, and the cards chosen."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.strategy import Notes
from kibic.core.cards import Card, suit_mask
from kibic.core.events import Deal, Draw, Event
from kibic.games.makao.events import Play
from kibic.games.makao.house_rules import HouseRules
from kibic.games.makao.matching import fitting
from kibic.games.makao.moves import FIRST_RANK, NO_REQUEST, request_for

#: A seat has not failed to follow, or has drawn too many cards since for that to matter.
UNKNOWN: Final[i64] = 6

# Each seat's place in `MakaoNotes.counts` starts with the four suits: how many of each it may hold.
ANSWERS: Final[i64] = 4  # The same for cards that answer a penalty.
KEPT: Final[i64] = 5  # Plain cards chosen since it last drew. Powers are kept, so they grow likelier.
LAST_SUIT: Final[i64] = 6  # The suit that its last chosen card left to follow,
LAST_WAY: Final[i64] = 7  # and how: one of the three below, or 0.
FOLLOWED: Final[i64] = 1
CHANGED: Final[i64] = 2
ASKED: Final[i64] = 3
_FIELDS: Final[i64] = 8


@final
class MakaoNotes(Notes):
    def __init__(self, players: i64, house: HouseRules) -> None:
        super().__init__(players)
        self.house: Final = house
        self.counts: list[int] = ([int(UNKNOWN)] * 5 + [0, 0, 0]) * int(players)
        self.top: Card | None = None
        self.asked: i64 = NO_REQUEST
        self.has_drawn = False
        self.stopped = False

    def count(self, seat: i64, field: i64) -> i64:
        return i64(self.counts[seat * _FIELDS + field])

    def set_count(self, seat: i64, field: i64, value: i64) -> None:
        self.counts[seat * _FIELDS + field] = min(value, UNKNOWN)

    def fitting(self) -> i64:
        """The cards that go on the pile when nothing is pending."""
        return 0 if self.top is None else fitting(self.top, self.asked, False, self.house)

    def observe(self, event: Event) -> None:
        seat = event.seat
        if seat is None:
            return
        if isinstance(event, Play):
            if not self.has_drawn:
                self._chose(seat, event)
            self.top, self.asked = event.card, request_for(event.suit or event.rank)
            self.has_drawn = self.stopped = False
        elif isinstance(event, Draw):
            if event.reason == "turn":
                self._did_not_follow(seat)
                self.has_drawn = True
            else:
                if event.reason == "penalty":
                    self.set_count(seat, ANSWERS, 0)
                self.lacks[seat] = 0
                self._drew(seat, event.count, 0)
        elif isinstance(event, Deal):
            self.top = event.card
        elif event.kind == "pass":
            if self.has_drawn:
                self._drew(seat, 1, self.fitting())
            elif not self.stopped:
                self._did_not_follow(seat)
            self.has_drawn = self.stopped = False
        elif event.kind == "stop":
            self.stopped = True

    def _chose(self, seat: i64, play: Play) -> None:
        card = play.card
        may_hold = self.count(seat, card.suit_index)
        if may_hold < UNKNOWN:
            # One who plays a suit that they seemed to lack had drawn by choice.
            self.set_count(seat, card.suit_index, may_hold - 1 if may_hold else UNKNOWN)
        if i64(self.lacks[seat]) & card.bit:
            self.lacks[seat] = i64(self.lacks[seat]) & ~card.same_suit
        if card.bit & self.house.powers.plain:
            self.set_count(seat, KEPT, self.count(seat, KEPT) + 1)
        asked = request_for(play.suit)
        if 0 <= asked < FIRST_RANK:
            self.set_count(seat, LAST_SUIT, asked)
            self.set_count(seat, LAST_WAY, ASKED)
        else:
            self.set_count(seat, LAST_SUIT, card.suit_index)
            follows = self.fitting() & card.same_suit == card.same_suit
            self.set_count(seat, LAST_WAY, FOLLOWED if follows else CHANGED)

    def _did_not_follow(self, seat: i64) -> None:
        could_play = self.fitting()
        self.lacks[seat] = i64(self.lacks[seat]) | could_play
        for suit in range(i64(4)):
            if could_play & suit_mask(suit) == suit_mask(suit):
                self.set_count(seat, suit, 0)

    def _drew(self, seat: i64, cards: i64, unlike: i64) -> None:
        """The seat kept so many new cards, which are presumed not to be among `unlike`."""
        for suit in range(i64(4)):
            if unlike & suit_mask(suit) != suit_mask(suit):
                self.set_count(seat, suit, self.count(seat, suit) + cards)
        self.set_count(seat, ANSWERS, self.count(seat, ANSWERS) + cards)
        self.set_count(seat, KEPT, max(0, self.count(seat, KEPT) - cards))

    def copy(self) -> Notes:
        twin = MakaoNotes(0, self.house)
        twin.lacks, twin.counts = self.lacks.copy(), self.counts.copy()
        twin.top, twin.asked, twin.has_drawn, twin.stopped = (
            self.top,
            self.asked,
            self.has_drawn,
            self.stopped,
        )
        return twin
