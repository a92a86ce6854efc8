"""A game whose every dealt or drawn card is chosen from outside, as by OpenSpiel's chance player.

The engine makes each move with a stand-in shuffle. How many cards a move draws never depends on which
they are, so the stand-ins are then exchanged for the chosen cards before anyone sees them. Only a
move that draws cards and then scores them is made again, once they are chosen.
"""

from collections.abc import Sequence
from typing import Any

from kibic.core.cards import CARDS, Card
from kibic.core.events import Deal, Draw, Event, Reshuffle
from kibic.core.game import Game
from kibic.core.hand import hand_of
from kibic.core.move import Move
from kibic.games.catalogue import GAMES
from kibic.observations.catalogue import AnyLayout, layout_in

_EVENTS = ("past", "waiting")


def _drawn_in(events: Sequence[Event]) -> list[Card]:
    return [card for event in events if isinstance(event, Draw) for card in event.cards or ()]


def _reshuffled_in(events: Sequence[Event]) -> int:
    """How many cards went from the bottom of the pile into the stock."""
    return sum(event.count for event in events if isinstance(event, Reshuffle))


class Dealer:
    """Runs a game for OpenSpiel: call `choose` while cards are `owed`, and otherwise `play`.

    Copies share their lists and tuples, so those are replaced and never changed in place.
    """

    def __init__(self, game: Game, moves_left: int, version: int) -> None:
        self.game = game
        self.version = version
        self.moves_left = moves_left
        #: The legal moves by their actions; none while cards are owed, or at the end.
        self.moves: dict[int, Move] = {}
        #: The match's events, secrets included, but for those that wait for their cards.
        self.past: tuple[Event, ...] = ()
        #: In a guessed match, what each seat is taken to have seen before those, in words.
        self.prologue: dict[int | None, str] = {}
        #: For each seat, how many events have been put into words, and the words. Too big to hand to copies.
        self.told: dict[int | None, tuple[int, str]] = {}
        self.waiting: tuple[Event, ...] = ()
        #: The move to make again when the owed cards are chosen. Until then `game` is as it was before it.
        self.postponed: Move | None = None
        self.owed = 0
        self.chosen: list[Card] = []
        #: The cards that the next one is chosen from, and those that a reshuffle supplies after them.
        self.pool: list[Card] = []
        self.refill: list[Card] = []

    @property
    def layout(self) -> AnyLayout:
        return layout_in(self.version, self.game.name, self.game.players)

    def begin(self) -> None:
        """Take back the first deal, so that its cards can be chosen."""
        self._take_back(list(self.game.history), len(self.game.stock))

    def play(self, action: int) -> None:
        """Make the move with this action number. The cards that it draws or deals are then owed."""
        if action not in self.moves:
            raise ValueError(f"action {action} is not legal now: choose from {sorted(self.moves)}")
        before, history, move = self.game.bare_copy(), self.game.events, self.moves[action]
        told = len(history)
        self.moves_left -= 1
        events = self.game.play(move)
        if any(event.ends_deal for event in events) and _drawn_in(events):
            before.events, before.played = history[:told], self.game.played
            self.game, self.postponed = before, move
            cards = before.stock + before.pile[: _reshuffled_in(events)]
            self._owe(events, len(_drawn_in(events)), cards, len(before.stock))
        else:
            self._take_back(events, len(before.stock))

    def choose(self, card_index: int) -> None:
        """Choose the next owed card, by its number. It must be in `pool`."""
        if not 0 <= card_index < len(CARDS) or CARDS[card_index] not in self.pool:
            raise ValueError(f"card {card_index} is not among those that can be dealt now")
        self.pool = self.pool.copy()
        self.pool.remove(CARDS[card_index])
        if not self.pool:
            self.pool, self.refill = self.refill, []
        self.chosen = [*self.chosen, CARDS[card_index]]
        self.owed -= 1
        if self.owed:
            return
        if self.postponed is None:
            self._hand_out()
        else:
            self._make_again(self.postponed)

    def history_text(self, seat: int | None) -> str:
        """All that a seat has seen happen in the match, one event a line."""
        count, text = self.told.get(seat, (0, self.prologue.get(seat, "")))
        text += "".join(f"{event.seen_by(seat)!r}\n" for event in self.past[count:])
        self.told[seat] = len(self.past), text
        return text

    def as_guessed(self, guess: Game, seat: int) -> "Dealer":
        """The match as a seat imagines it. Nothing that the others saw alone is carried over."""
        twin = Dealer(guess, self.moves_left, self.version)
        twin.prologue = dict.fromkeys([None, *range(guess.players)], self.history_text(None))
        twin.prologue[seat] = self.history_text(seat)
        twin._go_on([])
        return twin

    def _go_on(self, events: list[Event]) -> None:
        self.past += tuple(events)
        moves = self.game.legal_moves() if self.moves_left else []
        self.moves = dict(zip(self.layout.actions_of(moves), moves, strict=True))

    def _take_back(self, events: list[Event], stock_size: int) -> None:
        last = events[-1]
        if isinstance(last, Deal):
            stand_ins = [*(last.cards or ()), last.card]
            stock_size = len(stand_ins) + len(self.game.stock)
        else:
            stand_ins = _drawn_in(events)
        if stand_ins:
            self._owe(events, len(stand_ins), stand_ins + self.game.stock, stock_size)
        else:
            self._go_on(events)

    def _owe(self, events: list[Event], count: int, cards: list[Card], stock_size: int) -> None:
        """The first `stock_size` of the cards are the stock's, and a reshuffle supplies the others."""
        self.pool, self.refill = (cards[:stock_size], cards[stock_size:]) if stock_size else (cards, [])
        self.waiting, self.owed, self.moves = tuple(events), count, {}

    def _make_again(self, move: Move) -> None:
        """Stack the stock with the chosen cards, so that the engine draws and scores those."""
        game, history = self.game, self.game.events
        told = len(history)
        game.stock = self.pool + self.chosen[::-1]
        game.pile = game.pile[_reshuffled_in(self.waiting) :]
        game.apply(move)
        # The stacked stock needed no reshuffle, but the players are to hear of it.
        for place, event in enumerate(self.waiting):
            if isinstance(event, Reshuffle):
                history.insert(told + place, event)
        self.waiting, self.chosen, self.pool, self.postponed = (), [], [], None
        if game.is_over:
            self._go_on(history[told:])
        else:
            self._take_back(history[told:] + game.events, 0)

    def _hand_out(self) -> None:
        game, cards = self.game, self.chosen
        game.stock = self.pool.copy()
        last = self.waiting[-1]
        if isinstance(last, Deal):
            game.hands = [hand_of(cards[at : at + last.count]) for at in range(0, len(cards) - 1, last.count)]
            game.pile = [cards[-1]]
            game.events = [Deal(game.turn, last.deal, cards[-1], last.count, tuple(cards[:-1]))]
            events = [*self.waiting[:-1], *game.events]
        else:
            events = self._exchange_draws(cards)
            game.events[-len(events) :] = events
        self.waiting, self.chosen, self.pool = (), [], []
        self._go_on(events)

    def _exchange_draws(self, cards: list[Card]) -> list[Event]:
        game = self.game
        draws = [(event.seat or 0, event) for event in self.waiting if isinstance(event, Draw)]
        for seat, draw in draws:
            for card in draw.cards or ():
                game.hands[seat].remove(card)
        events: list[Event] = []
        for event in self.waiting:
            if isinstance(event, Draw) and event.seat is not None:
                drawn, cards = cards[: event.count], cards[event.count :]
                for card in drawn:
                    game.hands[event.seat].add(card)
                event = Draw(event.seat, event.reason, event.count, tuple(drawn))
            events.append(event)
        game.replace_drawn(self.chosen[-1])
        return events

    def __deepcopy__(self, memo: Any) -> "Dealer":
        twin = object.__new__(Dealer)
        twin.__dict__.update(self.__dict__, game=self.game.copy(), told={})
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """OpenSpiel serializes by pickle, and compiled events are pickled as their data."""
        return self.__dict__ | {name: [event.to_dict() for event in getattr(self, name)] for name in _EVENTS}

    def __setstate__(self, state: dict[str, Any]) -> None:
        read = GAMES[state["game"].name].event_from_dict
        self.__dict__.update(
            state, **{name: tuple(read(data, None) for data in state[name]) for name in _EVENTS}
        )
