"""What an attentive player knows of the hidden cards, and guesses that fit it."""

from typing import Final, final

from mypy_extensions import i64

from kibic.core.cards import ANY_CARD, Card
from kibic.core.dice import Dice
from kibic.core.events import Deal, Draw, Event, Reshuffle
from kibic.core.game import Game, View
from kibic.core.hand import Hand, hand_of

# Fitted to how often the last cards of a hand are aces, twos and threes in self-play.
KEPT_SCALE: Final[i64] = 9
KEPT_LONGEST: Final[i64] = 6


@final
class Slot:
    """The place of one hidden card in a seat's hand, and what is known about that card.

    `possible` is the mask of cards that it may be. `recycled` says that it was drawn from the cards of
    the latest reshuffle.
    """

    def __init__(self, seat: i64, recycled: bool) -> None:
        self.seat: Final[i64] = seat
        self.recycled = recycled
        self.possible: i64 = ANY_CARD
        self.worth_keeping: i64 = 0  # Cards that players hold on to,
        self.times_kept: i64 = 0  # and how often another card was chosen before this one.


@final
class CardMemory:
    """What one seat can know about where the hidden cards are.

    A game's `recall` builds it: report the view's history to it, oldest event first, then call
    `count_unseen`. After that, `guess` deals the hidden cards in ways that fit.
    """

    def __init__(self, view: View, first_hand_sizes: list[int]) -> None:
        self.view: Final = view
        self.known: Final[list[Hand]] = [Hand(0, 0, 0) for _ in range(view.players)]
        self.slots: Final[list[list[Slot]]] = [
            [] if seat == view.seat else [Slot(seat, False) for _ in range(size)]
            for seat, size in enumerate(first_hand_sizes)
        ]
        self.pile: list[Card] = []  # Its remembered upper part, top last.
        self.recycled: Hand = Hand(0, 0, 0)  # Reshuffled, and not seen since.
        self.old_stock: i64 = view.stock_size  # Cards to be drawn before the recycled ones.
        self.new_stock: i64 = 0
        for event in view.history:
            if isinstance(event, Draw):
                self.old_stock += event.count
            elif isinstance(event, Reshuffle):
                self.old_stock -= event.count
        self.old_cards: list[Card] = []
        self.recycled_cards: list[Card] = []
        self.old_slots: list[Slot] = []
        self.recycled_slots: list[Slot] = []

    def observe(self, event: Event) -> None:
        """Take in a deal, a reshuffle or a draw. Other events are left to the game's `recall`."""
        if isinstance(event, Deal):
            self.pile = [event.card]
        elif isinstance(event, Reshuffle):
            self.recycled = hand_of(self.pile[:-1])
            self.pile = self.pile[-1:]
            self.old_stock += self.new_stock
            self.new_stock = event.count
            for slots in self.slots:
                for slot in slots:
                    slot.recycled = False
        elif isinstance(event, Draw) and event.seat is not None:
            for number in range(event.count):
                recycled = self.old_stock == 0
                if recycled:
                    self.new_stock -= 1
                else:
                    self.old_stock -= 1
                if event.seat != self.view.seat:
                    self.slots[event.seat].append(Slot(event.seat, recycled))
                elif recycled and event.cards is not None:
                    self.forget_recycled(event.cards[number])

    def forget_recycled(self, card: Card) -> None:
        """Record that a reshuffled card has been seen again."""
        if self.recycled.once & card.bit:
            self.recycled.remove(card)

    def rule_out(self, seat: int, cards: i64) -> None:
        """Record that none of a seat's hidden cards is in the mask `cards`."""
        for slot in self.slots[seat]:
            slot.possible &= ~cards

    def kept_back(self, seat: int, worth_keeping: i64) -> None:
        """Record that a seat played another card, so that the rest are likelier in `worth_keeping`."""
        for slot in self.slots[seat]:
            slot.worth_keeping = worth_keeping
            slot.times_kept += 1

    def holds_one_of(self, seat: int, cards: i64) -> None:
        """Record that a seat holds at least one card of the mask `cards`."""
        for slot in reversed(self.slots[seat]):
            if slot.possible & cards == cards:
                slot.possible = cards
                return

    def shown(self, seat: int, card: Card, just_drawn: bool = False) -> None:
        """Record that a card left a seat's hand face up. It frees the oldest slot that it may have filled."""
        if seat == self.view.seat:
            return
        if self.known[seat].once & card.bit:
            self.known[seat].remove(card)
            return
        slots = self.slots[seat]
        old = len([slot for slot in slots if not slot.recycled])
        recycled = old < len(slots) and (just_drawn or old == 0 or self.recycled.once & card.bit != 0)
        fitting = [place for place, slot in enumerate(slots) if slot.possible & card.bit]
        slots.pop(fitting[0] if fitting and not just_drawn else -1)
        if recycled:
            self.forget_recycled(card)
        else:
            old -= 1
        for place, slot in enumerate(slots):
            slot.recycled = place >= old

    def picked_up(self, seat: int, count: int) -> None:
        """Record that a seat took the whole pile, which had `count` cards."""
        if seat != self.view.seat:
            for card in self.pile:
                self.known[seat].add(card)
            self.slots[seat][:0] = [Slot(seat, False) for _ in range(count - len(self.pile))]
        self.pile = []

    def lacks(self, seat: int) -> i64:
        """Return the mask of cards that a seat seems not to hold."""
        possible = self.known[seat].once
        for slot in self.slots[seat]:
            possible |= slot.possible
        return 0 if seat == self.view.seat else self.view.pack.mask & ~possible

    def count_unseen(self) -> None:
        """Work out which cards are left to guess at. Call it once, after the last event."""
        view = self.view
        if not self.pile and view.top is not None:
            self.pile = [view.top]
        unseen = view.pack.as_hand()
        for card in view.cards_in_sight() + self.pile[:-1]:
            unseen.remove(card)
        for hand in self.known:
            for card in hand.cards():
                unseen.remove(card)
        for card in self.recycled.cards():
            if unseen.once & card.bit:
                unseen.remove(card)
                self.recycled_cards.append(card)
        self.old_cards = unseen.cards()
        # The choosiest slots pick first.
        slots = sorted(
            [slot for slots in self.slots for slot in slots], key=lambda s: unseen.count_of(s.possible)
        )
        self.old_slots = [slot for slot in slots if not slot.recycled]
        self.recycled_slots = [slot for slot in slots if slot.recycled]

    def guess(self, dice: Dice) -> Game:
        """Return an imagined game that shows the same view, with the hidden cards dealt by `dice`."""
        view = self.view
        hands = [hand.copy() for hand in self.known]
        if view.seat is not None:
            hands[view.seat] = view.hand.copy()
        cards = self.old_cards.copy()
        if len(cards) < len(self.old_slots):
            # Twins can mislead about which card came from where.
            cards += self.recycled_cards
            _fill(self.old_slots, cards, hands, dice)
        else:
            _fill(self.old_slots, cards, hands, dice)
            cards += self.recycled_cards
        _fill(self.recycled_slots, cards, hands, dice)
        dice.shuffle(cards)
        pile = cards[view.stock_size :] + self.pile
        del cards[view.stock_size :]
        game = view.game_with(hands, cards, pile, dice)
        game.dice = dice
        return game


def memory_without_history(view: View) -> CardMemory:
    """Return the memory of a player who goes only by what is in sight now."""
    memory = CardMemory(view, list(view.hand_sizes))
    memory.count_unseen()
    return memory


def _fill(slots: list[Slot], cards: list[Card], hands: list[Hand], dice: Dice) -> None:
    """Move a random possible card from `cards` to each slot's hand."""
    given: list[Card] = []
    for slot in slots:
        place = _find(cards, slot.possible, dice)
        # The longer a card was kept, the likelier it is worth keeping: draw again, now and then.
        while place >= 0 and slot.times_kept > 0 and not cards[place].bit & slot.worth_keeping:
            if dice.below(KEPT_SCALE + min(slot.times_kept, KEPT_LONGEST)) < KEPT_SCALE:
                break
            place = _find(cards, slot.possible, dice)
        if place < 0:
            place = _trade(slots, given, cards, slot.possible, dice)
        given.append(cards[place])
        cards[place] = cards[-1]
        cards.pop()
    for number in range(i64(len(slots))):
        hands[slots[number].seat].add(given[number])


def _find(cards: list[Card], possible: i64, dice: Dice) -> i64:
    for _ in range(6):
        place = dice.below(len(cards))
        if cards[place].bit & possible:
            return place
    places = [at for at, card in enumerate(cards) if card.bit & possible]
    return places[dice.below(len(places))] if places else -1


def _trade(slots: list[Slot], given: list[Card], cards: list[Card], possible: i64, dice: Dice) -> i64:
    """Get a possible card back from a slot that can do with another. Failing that, any card serves."""
    for number in range(i64(len(given))):
        if given[number].bit & possible:
            place = _find(cards, slots[number].possible, dice)
            if place >= 0:
                given[number], cards[place] = cards[place], given[number]
                return place
    return dice.below(len(cards))
